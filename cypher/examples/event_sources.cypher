// Every report of an event, given by its id or by words of its name.
// :param {collection: "default", event: "acquired"}
MATCH (event:Event {collection: $collection})
WHERE event.id STARTS WITH toString($event) OR event.name CONTAINS toString($event)
MATCH (event)<-[:MENTION_OF]-(mention)-[:IN_SENTENCE]->(sentence)-[:IN_DOCUMENT]->(document)
RETURN event.name AS name, document.date AS published, document.title AS title,
       mention.page AS page, sentence.text AS quote, document.source AS source
ORDER BY event.position, published
