// Finds sentences by their words, in any inflection. The lemmas of their events let "buy" find "bought".
CREATE FULLTEXT INDEX kg_sentence_text IF NOT EXISTS FOR (node:Sentence) ON EACH [node.text, node.lemmas]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}}
