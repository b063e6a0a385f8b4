// A page of a node's neighbours, and a few edges onwards from each. Facts come first, the best
// attested before others; and the time and the doer come before a long list of recipients.
CALL () {
  MATCH (centre:Entity {kg_id: $key}) RETURN centre
  UNION
  MATCH (centre:Event {kg_id: $key}) RETURN centre
  UNION
  MATCH (centre) WHERE elementId(centre) = $node AND centre.kg_id STARTS WITH $scope RETURN centre
}
WITH centre, COLLECT {
  MATCH (centre)-[edge:INVOLVES|OCCURRED_AT|MENTION_OF|TLINK|COREFERS_WITH]-(other)
  WHERE other.hidden IS NULL
  RETURN edge
  ORDER BY other:EventMention, other:Event AND NOT coalesce(other.fact, true),
           coalesce(other.sources, 0) DESC, coalesce(edge.role, ''),
           COUNT { (other)-[:INVOLVES]->() } DESC, other.position, other.kg_id
} AS edges
WITH centre, size(edges) AS total, edges[$offset..$offset + $limit] AS edges
WITH centre, total, edges + COLLECT {
  UNWIND edges AS edge
  WITH CASE startNode(edge) WHEN centre THEN endNode(edge) ELSE startNode(edge) END AS other
  CALL (other) {
    MATCH (other)-[onward:INVOLVES|OCCURRED_AT|COREFERS_WITH]->(end)
    RETURN onward ORDER BY coalesce(onward.role, ''), end.kg_id LIMIT 5
    UNION
    MATCH (other)-[onward:TLINK]-() RETURN onward ORDER BY onward.confidence DESC LIMIT 2
  }
  RETURN DISTINCT onward
} AS edges
RETURN centre, [edge IN edges | [startNode(edge), edge, endNode(edge)]] AS paths, total
