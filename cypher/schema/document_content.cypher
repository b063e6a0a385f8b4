// Finds a document with the same text and date.
CREATE INDEX kg_document_content IF NOT EXISTS FOR (node:Document) ON (node.content)
