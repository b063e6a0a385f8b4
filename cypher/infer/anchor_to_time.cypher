// An event is anchored at a time that includes it, begins it, ends it or lies within it. Of
// several, the one that includes it wins, then the finest. The anchor's `earliest` and `latest` are
// the bounds that it imposes: a time at which an event begins says nothing of its end.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
      -[link:TLINK]-(stated:TimeMention)
WHERE link.confidence >= $likely AND NOT link.type IN ['BEFORE', 'IBEFORE']
  AND stated.time IS NOT NULL
  // A guess about the day of writing is left to the rules of structure.
  AND (link.origin = 'given' OR stated.creation IS NULL)
  AND NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
WITH mention, stated, link,
     startNode(link) = mention OR link.type IN ['SIMULTANEOUS', 'IDENTITY'] AS within
ORDER BY within DESC, link.type = 'ENDS', duration.inDays(stated.earliest, stated.latest).days,
         link.confidence DESC, stated.start
WITH mention, head(collect({stated: stated, within: within, type: link.type})) AS best
WITH mention, best, best.stated AS stated
MATCH (stated)-[:DENOTES]->(time)
CREATE (mention)-[:ANCHORED_AT {
  rule: 'anchor_to_time', basis: 'stated', evidence: stated.text,
  earliest: CASE WHEN best.within OR best.type = 'BEGINS' THEN time.earliest END,
  latest: CASE WHEN best.within OR best.type = 'ENDS' THEN time.latest END
}]->(time)
RETURN count(*) AS fired
