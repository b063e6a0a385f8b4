// Finds a name as it was written.
CREATE INDEX kg_alias_key IF NOT EXISTS FOR (node:Alias) ON (node.key)
