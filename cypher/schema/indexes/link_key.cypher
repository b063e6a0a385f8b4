// Finds the documents with which a new one is compared.
CREATE INDEX kg_link_key_by_key IF NOT EXISTS FOR (node:LinkKey) ON (node.kg_key)
