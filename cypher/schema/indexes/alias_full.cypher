// Finds the names that stand for a full name.
CREATE INDEX kg_alias_by_full IF NOT EXISTS FOR (node:Alias) ON (node.kg_full)
