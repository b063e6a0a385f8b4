// Finds what a changed file held before.
CREATE INDEX kg_document_by_file IF NOT EXISTS FOR (node:Document) ON (node.kg_file)
