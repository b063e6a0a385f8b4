// Files the facts among these events by position, under the collection and under each of their
// entities, so that a page of a timeline is a stretch of an index.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
WITH event, CASE WHEN event.fact AND event.hidden IS NULL THEN event.position END AS position
WHERE position IS NOT NULL OR event.kg_order IS NOT NULL
SET event.kg_order = $scope + position
WITH event, position
MATCH (event)-[part:INVOLVES]->(entity)
SET part.kg_order = entity.kg_id + position
