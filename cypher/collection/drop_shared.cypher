// Deletes some of the nodes that a collection's documents share, and says how many.
CALL () {
  MATCH (node:Job) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (node:Correction) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (node:Event) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (node:Entity) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (node:Time) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (node:ShortForm) WHERE node.kg_key STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (node:Alias) WHERE node.kg_id STARTS WITH $scope RETURN node
}
WITH node LIMIT $limit
DETACH DELETE node
RETURN count(*) AS deleted
