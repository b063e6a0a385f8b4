// The collection's documents, events, entities and times, and all that each document says.
CALL () {
  MATCH (node:Document) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (document:Document) WHERE document.kg_id STARTS WITH $scope
  MATCH (document)<-[:IN_DOCUMENT|IN_SENTENCE|DATE_OF*1..2]-(node) RETURN node
  UNION ALL
  MATCH (node:Event) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (node:Entity) WHERE node.kg_id STARTS WITH $scope RETURN node
  UNION ALL
  MATCH (node:Time) WHERE node.kg_id STARTS WITH $scope RETURN node
}
RETURN node.kg_id AS id, labels(node)[0] AS label,
       [key IN keys(node) WHERE NOT key STARTS WITH 'kg_' AND NOT key IN ['submission', 'annotations', 'checksum']
        | [key, CASE WHEN node[key] IS :: DATE NOT NULL THEN toString(node[key]) ELSE node[key] END]] AS properties,
       [(node)-[edge]->(target) WHERE type(edge) <> 'RESEMBLES' | [target.kg_id, type(edge), [key IN keys(edge) WHERE key <> 'kg_order'
        | [key, CASE WHEN edge[key] IS :: DATE NOT NULL THEN toString(edge[key]) ELSE edge[key] END]]]] AS edges
ORDER BY id
