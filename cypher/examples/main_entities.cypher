// The entities with most events, and the period that those span.
// :param {collection: "default"}
MATCH (entity:Entity {collection: $collection})<-[:INVOLVES]-(event:Event {fact: true})
RETURN entity.name AS name, entity.type AS type, count(event) AS events,
       min(event.date) AS first, max(event.date) AS last
ORDER BY events DESC, name
LIMIT 25
