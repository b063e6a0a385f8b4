// Finds the names that a surname or an acronym could stand for.
CREATE INDEX kg_short_form_by_key IF NOT EXISTS FOR (node:ShortForm) ON (node.kg_key)
