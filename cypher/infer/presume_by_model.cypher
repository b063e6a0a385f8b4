// An event that no link dates presumably has the time that the annotator chose for it, or only that
// time's month or year, if its bounds allow that.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
      -[choice:HANGS_ON]->(chosen:TimeMention)
WHERE NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
WITH DISTINCT mention, choice, chosen
MATCH (chosen)-[:DENOTES]->(named)
WITH mention, choice, chosen, named, choice.period AS period
WITH *, coalesce(date(period), named.earliest) AS earliest,
     coalesce(date(period) + duration(CASE size(period) WHEN 4 THEN 'P1Y' ELSE 'P1M' END) - duration('P1D'),
              named.latest) AS latest
WHERE NOT coalesce(latest < mention.earliest OR earliest > mention.latest, false)
MERGE (time:Time {kg_id: coalesce($scope + period, named.kg_id)})
  ON CREATE SET time.name = period, time.value = period, time.date = period, time.collection = $collection,
                time.earliest = earliest, time.latest = latest
CREATE (mention)-[:ANCHORED_AT {
  rule: 'presume_by_' + choice.cue, basis: 'presumed', evidence: chosen.text,
  confidence: choice.confidence, clock: CASE WHEN period IS NULL THEN chosen.clock END
}]->(time)
RETURN count(*) AS fired
