// A date that the user set stands above all that the text says. The latest correction counts.
MATCH (correction:Correction) WHERE correction.kg_id STARTS WITH $scope AND correction.kind = 'event-date'
WITH DISTINCT correction
MATCH (correction)-[:CORRECTS]->(mention)
WHERE head([(mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document) | document.kg_id]) IN $documents
WITH mention, correction ORDER BY correction.number DESC
WITH mention, head(collect(correction)) AS correction
MERGE (time:Time {kg_id: $scope + correction.value})
  ON CREATE SET time.name = correction.value, time.value = correction.value,
                time.date = correction.value, time.collection = $collection,
                time.earliest = correction.earliest, time.latest = correction.latest
CREATE (mention)-[:ANCHORED_AT {
  rule: 'anchor_by_user', basis: 'user', earliest: time.earliest, latest: time.latest
}]->(time)
RETURN count(*) AS fired
