// What two entities did together.
// :param {collection: "default", entity: "Halvern Marine", other: "Castermoor Shipyards"}
MATCH (one:Entity {collection: $collection})<-[:INVOLVES]-(event:Event {fact: true})-[:INVOLVES]->(other:Entity)
WHERE toString($entity) IN one.aliases AND toString($other) IN other.aliases
RETURN event.date AS date, event.name AS name, event.factuality AS factuality, event.id AS id
ORDER BY event.position
