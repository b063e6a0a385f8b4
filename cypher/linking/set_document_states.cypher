// Marks documents as linked ('done') or as to be linked again ('stale').
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
SET document.state = $state
REMOVE document.link_tries
