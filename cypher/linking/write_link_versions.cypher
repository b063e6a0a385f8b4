// Marks documents as dated within themselves.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
CREATE (:LinkProfile {name: 'profile', version: randomUUID()})-[:PROFILE_OF]->(document)
