// Finds a name as it was written.
CREATE INDEX kg_alias_by_key IF NOT EXISTS FOR (node:Alias) ON (node.kg_key)
