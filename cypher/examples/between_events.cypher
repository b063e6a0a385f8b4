// What happened between two events, each given by its id or by words of its name.
// :param {collection: "default", first: "unveiled", second: "fined"}
UNWIND [toString($first), toString($second)] AS wanted
CALL (wanted) {
  MATCH (event:Event {collection: $collection})
  WHERE event.date IS NOT NULL AND (event.id STARTS WITH wanted OR event.name CONTAINS wanted)
  RETURN event ORDER BY event.sources DESC, event.position LIMIT 1
}
WITH min(event.latest) AS after, max(event.earliest) AS before
// The bounds, not the date: an event counts only if it cannot have fallen outside.
MATCH (event:Event {collection: $collection, factuality: 'happened'})
WHERE event.earliest > after AND event.latest < before AND event.hidden IS NULL
RETURN event.date AS date, event.name AS name, event.id AS id
ORDER BY event.position
