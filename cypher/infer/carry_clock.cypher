// What a document tells of a day with no time of day is placed after the last time that it gave.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WITH DISTINCT document, mention
MATCH (mention)-[anchor:ANCHORED_AT]->(day)
WHERE day.earliest = day.latest
WITH document, day, anchor ORDER BY mention.start, mention.kg_id
WITH document, day, collect(anchor) AS anchors
WITH anchors, [place IN range(0, size(anchors) - 1) WHERE anchors[place].clock IS NOT NULL] AS timed
UNWIND range(0, size(timed) - 1) AS turn
UNWIND anchors[timed[turn] + 1..coalesce(timed[turn + 1], size(anchors))] AS anchor
WITH anchor, anchors[timed[turn]].clock AS clock
SET anchor.after_clock = clock
RETURN count(*) AS fired
