// Deletes the aliases that no document uses, and the entities that are left without one.
CALL () {
  UNWIND $aliases AS id
  MATCH (alias:Alias {kg_id: id})
  OPTIONAL MATCH (alias)<-[:SHORT_FOR]-(short)
  DETACH DELETE alias, short
}
UNWIND $entities AS id
MATCH (entity:Entity {kg_id: id})
DETACH DELETE entity
