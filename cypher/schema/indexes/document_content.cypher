// Finds a document with the same text and date.
CREATE INDEX kg_document_by_content IF NOT EXISTS FOR (node:Document) ON (node.kg_content)
