// What is said not to have happened, and who says so.
// :param {collection: "default"}
MATCH (event:Event {collection: $collection})<-[:MENTION_OF]-(mention {factuality: 'denied'})
      -[:IN_SENTENCE]->(sentence)
WHERE event.hidden IS NULL
OPTIONAL MATCH (mention)-[:HAS_PARTICIPANT {role: 'SOURCE'}]->(speaker)
OPTIONAL MATCH (speaker)-[:REFERS_TO]->(entity)
RETURN mention.published AS published, mention.statement AS name,
       coalesce(entity.name, speaker.text) AS according_to, sentence.text AS quote
ORDER BY mention.position
