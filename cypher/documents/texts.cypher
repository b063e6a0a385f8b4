// The text of documents, and their place in the order of publication.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
RETURN id, document.text AS text, coalesce(document.date, '~') + ' ' + document.kg_content AS published
