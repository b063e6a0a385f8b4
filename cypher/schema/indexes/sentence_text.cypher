// Finds sentences by their words. Lucene's English would drop "not" and "Will", and miss "bought"
// for "buy", so `terms` holds the stems of the annotator's lemmas instead.
CREATE FULLTEXT INDEX kg_sentence_text IF NOT EXISTS FOR (node:Sentence) ON EACH [node.text, node.terms]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}}
