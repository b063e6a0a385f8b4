// The text of documents.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
RETURN id, document.text AS text
