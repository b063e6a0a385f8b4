// What an entity was to do, and no document says that it did.
// :param {collection: "default", entity: "Halvern Marine"}
MATCH (entity:Entity {collection: $collection})<-[:INVOLVES]-(event:Event {factuality: 'planned'})
WHERE toString($entity) IN entity.aliases
MATCH (event)<-[:MENTION_OF]-(mention)
RETURN event.name AS name, event.date AS due, min(mention.published) AS announced, event.id AS id
ORDER BY announced, name
