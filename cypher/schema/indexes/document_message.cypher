// Finds mails by their sender and day.
CREATE INDEX kg_document_by_message IF NOT EXISTS FOR (node:Document) ON (node.kg_message)
