// Moves the mentions of a name that now belongs to another entity. Returns their events.
UNWIND $moves AS row
MATCH (:Entity {kg_id: row.old})<-[old:REFERS_TO {key: row.key}]-(mention)
MATCH (entity:Entity {kg_id: row.new})
CREATE (mention)-[:REFERS_TO {key: row.key}]->(entity)
DELETE old
WITH mention
MATCH (mention)<-[:HAS_PARTICIPANT]-()-[:MENTION_OF]->(event)
RETURN DISTINCT event.kg_id AS event
