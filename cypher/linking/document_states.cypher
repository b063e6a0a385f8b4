// Whether documents are new ('stored'), linked ('done') or to be linked again ('stale').
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
RETURN id, document.state AS state
