// How many of an entity's events fall in each year.
// :param {collection: "default", entity: "Halvern Marine"}
MATCH (entity:Entity {collection: $collection})<-[:INVOLVES]-(event:Event {fact: true})
WHERE toString($entity) IN entity.aliases AND event.date IS NOT NULL
RETURN left(event.date, 4) AS year, count(event) AS events
ORDER BY year
