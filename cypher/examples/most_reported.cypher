// The events with most independent sources. Near copies count once.
// :param {collection: "default"}
MATCH (event:Event {collection: $collection})
WHERE event.sources > 1 AND event.hidden IS NULL
RETURN event.sources AS sources, event.date AS date, event.name AS name, event.id AS id
ORDER BY sources DESC, event.position
LIMIT 25
