// An entity's events in order of date, by any of its names.
// :param {collection: "default", entity: "Halvern Marine"}
MATCH (entity:Entity {collection: $collection})<-[:INVOLVES]-(event:Event {fact: true})
WHERE toString($entity) IN entity.aliases
RETURN event.date AS date, event.name AS name, event.factuality AS factuality, event.id AS id
ORDER BY event.position
