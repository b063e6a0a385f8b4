// An event goes by the id of any of its mentions, or by the start of one. So an id stays good when
// later documents join the event.
MATCH (mention:EventMention) WHERE mention.kg_id STARTS WITH $scope + $prefix
MATCH (mention)-[:MENTION_OF]->(event)
RETURN mention.kg_id AS mention, event.kg_id AS event
LIMIT 2
