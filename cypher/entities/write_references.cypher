// Points the mentions of named things at their entities.
UNWIND $documents AS row
MATCH (:Document {kg_id: row.id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EntityMention)
WITH mention, row.keys[mention.local_id] AS key
WHERE key IS NOT NULL
WITH key, collect(mention) AS mentions
MATCH (entity:Entity {kg_id: $entities[key]})
UNWIND mentions AS mention
CREATE (mention)-[:REFERS_TO {key: key}]->(entity)
