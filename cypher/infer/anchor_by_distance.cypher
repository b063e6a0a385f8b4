// "Two months before her death" moves the anchor of the death. The result is no finer than the unit
// of the distance, and no surer than that anchor.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
      -[step:HANGS_ON]->(other:EventMention)-[anchor:ANCHORED_AT]->(base)
WHERE NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
  AND (anchor.basis = 'presumed' OR anchor.earliest IS NOT NULL AND anchor.latest IS NOT NULL)
WITH mention, step, other, anchor, base, right(step.distance, 1) AS letter
WITH *, {D: 'day', M: 'month', Y: 'year'}[letter] AS unit
WITH mention, step, other, anchor.basis = 'presumed' AS presumed,
     date.truncate(unit, base.earliest + duration(step.distance)) AS earliest,
     date.truncate(unit, base.latest + duration(step.distance)) + duration('P1' + letter) - duration('P1D') AS latest
WHERE earliest.year >= 1 AND latest.year <= 9999
  AND NOT coalesce(latest < mention.earliest OR earliest > mention.latest, false)
WITH *, head([size IN [10, 7, 4] WHERE left(toString(earliest), size) = left(toString(latest), size)
              | left(toString(earliest), size)]) AS span
WITH *, coalesce(span, toString(earliest) + '/' + toString(latest)) AS value,
     coalesce(date(span) = earliest AND NOT toString(latest + duration('P1D')) STARTS WITH span, false) AS whole
MERGE (time:Time {kg_id: $scope + value + CASE WHEN whole THEN '' ELSE ' ' + toString(earliest) + ' ' + toString(latest) END})
  ON CREATE SET time.name = value, time.value = value, time.date = span, time.collection = $collection,
                time.earliest = earliest, time.latest = latest
CREATE (mention)-[:ANCHORED_AT {
  rule: 'anchor_by_distance', basis: CASE WHEN presumed THEN 'presumed' ELSE 'inferred' END,
  evidence: other.text, distance: step.distance,
  earliest: CASE WHEN NOT presumed THEN earliest END, latest: CASE WHEN NOT presumed THEN latest END
}]->(time)
RETURN count(*) AS fired
