// Two facts that may be one: a pair of their mentions looks likely, and nothing rules it out.
// A score of 0 is a veto.
MATCH (event:Event) WHERE event.kg_id STARTS WITH $scope AND event.hidden IS NULL AND coalesce(event.fact, true)
MATCH (event)<-[:MENTION_OF]-(mention)-[pair:RESEMBLES]-(partner)-[:MENTION_OF]->(other)
WHERE event.kg_id < other.kg_id AND other.hidden IS NULL AND coalesce(other.fact, true)
WITH event, other, pair, EXISTS {
  (split:Correction {kind: 'split-event'})-[:CORRECTS]->(mention)
} OR EXISTS { (split:Correction {kind: 'split-event'})-[:CORRECTS]->(partner) } AS parted
ORDER BY pair.score DESC, pair.reason
WITH event, other, head(collect(pair)) AS best, min(pair.score) AS worst, count(CASE WHEN parted THEN 1 END) AS parted
WHERE best.score >= $likely AND worst > 0 AND parted = 0
  AND ('presumed' IN [event.basis, other.basis] OR NOT coalesce(
    event.latest + duration('P2D') < other.earliest OR other.latest + duration('P2D') < event.earliest, false))
RETURN event.kg_id AS first, other.kg_id AS second, best.score AS score, best.reason AS reason
ORDER BY score DESC, first, second
SKIP $offset LIMIT $limit
