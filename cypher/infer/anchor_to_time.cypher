// An event is anchored at a time that includes it, begins it, ends it or lies within it. Of
// several, the one that includes it wins, then the finest. The anchor's `earliest` and `latest` are
// the bounds that it imposes: a time at which an event begins says nothing of its end.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
      -[link:TLINK]-(stated:TimeMention)
WHERE link.confidence >= $likely AND stated.time IS NOT NULL
  // A guess about the day of writing is left to the presumptions.
  AND (link.origin = 'given' OR stated.creation IS NULL)
  AND NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
WITH mention, stated, link, $meanings[link.type][toString(startNode(link) = mention)] AS meaning
WHERE NOT meaning.apart
WITH mention, stated, meaning
ORDER BY meaning.floor DESC, meaning.ceiling DESC, duration.inDays(stated.earliest, stated.latest).days,
         stated.clock IS NULL, link.confidence DESC, stated.start
WITH mention, head(collect(stated)) AS stated, head(collect(meaning)) AS meaning
MATCH (stated)-[:DENOTES]->(time)
OPTIONAL MATCH (stated)-[:HANGS_ON]->(lender)
CREATE (mention)-[:ANCHORED_AT {
  rule: 'anchor_to_time', evidence: stated.text, counted_from: lender.text, clock: stated.clock,
  basis: CASE WHEN lender IS NULL THEN 'stated' ELSE 'inferred' END,
  earliest: CASE WHEN meaning.floor THEN time.earliest END,
  latest: CASE WHEN meaning.ceiling THEN time.latest END
}]->(time)
RETURN count(*) AS fired
