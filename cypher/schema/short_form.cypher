// Finds the names that a surname or an acronym could stand for.
CREATE INDEX kg_short_form IF NOT EXISTS FOR (node:ShortForm) ON (node.key)
