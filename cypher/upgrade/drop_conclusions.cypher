// Deletes some of what was concluded in format 1, in any collection, and says how many nodes.
CALL () {
  MATCH (node:Event) WHERE node.kg_id IS NOT NULL RETURN node
  UNION ALL
  MATCH (node:Entity) WHERE node.kg_id IS NOT NULL RETURN node
  UNION ALL
  MATCH (node:Time) WHERE node.kg_id IS NOT NULL RETURN node
  UNION ALL
  MATCH (node:Alias) WHERE node.kg_id IS NOT NULL RETURN node
}
WITH node LIMIT $limit
CALL (node) {
  MATCH (node)<-[:SHORT_FOR]-(short:ShortForm)
  DETACH DELETE short
}
DETACH DELETE node
RETURN count(*) AS deleted
