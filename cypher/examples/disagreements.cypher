// Events that the sources date differently, or both report and deny, with each version.
// :param {collection: "default"}
MATCH (event:Event {collection: $collection})<-[:MENTION_OF]-(mention)-[:IN_SENTENCE]->(sentence)
WHERE event.disputed OR (EXISTS { (event)<-[:MENTION_OF]-({factuality: 'happened'}) }
                     AND EXISTS { (event)<-[:MENTION_OF]-({factuality: 'denied'}) })
OPTIONAL MATCH (mention)-[:ANCHORED_AT]->(time)
RETURN event.name AS name, time.value AS dated, mention.factuality AS factuality,
       mention.published AS published, sentence.text AS quote, event.id AS id
ORDER BY event.position, published
