// What had been reported of an entity by a day, and when it was first reported.
// :param {collection: "default", entity: "Halvern Marine", day: "2020-12-31"}
MATCH (entity:Entity {collection: $collection})<-[:INVOLVES]-(event:Event {fact: true})<-[:MENTION_OF]-(mention)
// A document that is dated only by its month or year counts once that is over.
WHERE toString($entity) IN entity.aliases
  AND left(mention.published + '-99-99', 10) <= left(toString($day) + '-99-99', 10)
WITH event, mention ORDER BY mention.position
WITH event, collect(mention)[0] AS first
RETURN first.published AS first_reported, event.date AS date, first.statement AS name, event.id AS id
ORDER BY first_reported, event.position
