// Finds the documents that wait to be linked.
CREATE INDEX kg_document_by_state IF NOT EXISTS FOR (node:Document) ON (node.state, node.collection, node.kg_id)
