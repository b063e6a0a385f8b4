// The events, times and named things in a stretch of a document.
MATCH (:Document {kg_id: $document})<-[:IN_DOCUMENT]-(sentence)
WHERE sentence.end > $start AND sentence.start < $end
MATCH (sentence)<-[:IN_SENTENCE]-(mention)
WHERE mention.end > $start AND mention.start < $end
OPTIONAL MATCH (mention)-[:MENTION_OF|REFERS_TO]->(meant)
WITH mention, meant WHERE meant IS NOT NULL AND meant.hidden IS NULL OR mention:TimeMention
RETURN CASE WHEN meant:Event THEN 'event' WHEN meant:Entity THEN 'entity' ELSE 'time' END AS kind,
       mention.start AS start, mention.end AS end,
       coalesce(mention.statement, meant.name, mention.value, '') AS label,
       CASE WHEN meant:Event THEN meant.id END AS event
ORDER BY start, end
