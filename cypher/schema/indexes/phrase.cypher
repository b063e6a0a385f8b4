// Finds a target that is no proper name, by its head word.
CREATE INDEX kg_mention_by_phrase IF NOT EXISTS FOR (node:EntityMention) ON (node.kg_phrase)
