// Those of the ids that have a stored document.
UNWIND $ids AS id
MATCH (document:Document {kg_id: id})
RETURN id
