// A date that the user set stands above all that the text says. The latest correction counts.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention)
      <-[:CORRECTS]-(correction:Correction {kind: 'event-date'})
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
