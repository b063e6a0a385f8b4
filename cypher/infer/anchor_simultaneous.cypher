// An event shares the anchor of an event that it coincides with or is part of. The mentions at one
// Time are a temporal cluster: within a document by this rule, and across documents because they
// share the node.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(other:EventMention)
WITH DISTINCT other
MATCH (other)-[anchor:ANCHORED_AT]->(time)
WITH DISTINCT other, anchor, time
MATCH (other)-[link:TLINK]-(mention:EventMention)
WHERE link.confidence >= $trusted AND link.in_cycle IS NULL
  AND anchor.earliest IS NOT NULL AND anchor.latest IS NOT NULL
  AND NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
WITH *, $meanings[link.type][toString(startNode(link) = mention)] AS meaning
WHERE meaning.floor AND meaning.ceiling
WITH mention, time, other ORDER BY duration.inDays(time.earliest, time.latest).days, other.start
WITH mention, collect(time) AS times, head(collect(other.text)) AS evidence
WITH mention, evidence, times, times[0] AS time
// Neighbours that disagree give no anchor: narrow_bounds reports them.
WHERE all(rival IN times WHERE rival.earliest <= time.latest AND time.earliest <= rival.latest)
CREATE (mention)-[:ANCHORED_AT {
  rule: 'anchor_simultaneous', basis: 'inferred', evidence: evidence,
  earliest: time.earliest, latest: time.latest
}]->(time)
RETURN count(*) AS fired
