// Creates or updates entities, and gives them the aliases that are new to them.
UNWIND $entities AS row
MERGE (entity:Entity {kg_id: row.properties.kg_id})
SET entity += row.properties
WITH entity, row
UNWIND row.new_aliases AS id
MATCH (alias:Alias {kg_id: id})
CALL (alias) {
  MATCH (alias)-[old:ALIAS_OF]->()
  DELETE old
}
CREATE (alias)-[:ALIAS_OF]->(entity)
