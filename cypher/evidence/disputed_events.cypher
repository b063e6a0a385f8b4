// Events whose reports differ on the date, or on whether it happened at all.
MATCH (event:Event) WHERE event.kg_id STARTS WITH $scope AND event.hidden IS NULL
WITH event, [(event)<-[:MENTION_OF]-(mention) | mention.factuality] AS claims
WITH event, event.disputed IS NOT NULL AS dates, 'happened' IN claims AND 'denied' IN claims AS factuality
WHERE dates OR factuality
RETURN event.kg_id AS id, dates, factuality
ORDER BY event.position
