// Events whose reports differ on the date, on a figure, or on whether it happened at all.
MATCH (event:Event) WHERE event.kg_id STARTS WITH $scope AND event.hidden IS NULL
// An event that the first release linked has no list of disputes, and its mentions have no `fact`.
WITH event, [(event)<-[:MENTION_OF]-(mention) WHERE mention.fact IS NULL | mention.factuality] AS old
WITH event, coalesce(event.disputes, CASE WHEN event.disputed THEN ['dates'] ELSE [] END)
            + CASE WHEN 'happened' IN old AND 'denied' IN old THEN ['factuality'] ELSE [] END AS disputes
WHERE size(disputes) > 0
RETURN event.kg_id AS id, 'dates' IN disputes AS dates, 'factuality' IN disputes AS factuality,
       [(event)<-[:MENTION_OF]-(mention) WHERE 'figures' IN disputes AND mention.figures IS NOT NULL
        | [mention.kg_id, mention.figures]] AS figures
ORDER BY event.position
