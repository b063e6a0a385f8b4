// A graph of an entity's events with others, and of who those others are.
// :param {collection: "default", entity: "Halvern Marine"}
MATCH path = (entity:Entity {collection: $collection})<-[:INVOLVES]-(event:Event)-[:INVOLVES]->(:Entity)
WHERE toString($entity) IN entity.aliases
RETURN path
ORDER BY event.sources DESC, event.position
LIMIT 50
