// A document has a version once it is dated within itself, and gets another whenever that is redone.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})<-[:PROFILE_OF]-(profile)
RETURN id, profile.version AS version, document.state AS state
