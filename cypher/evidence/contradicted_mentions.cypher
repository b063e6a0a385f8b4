// Mentions for which their links leave no possible day.
MATCH (mention:EventMention) WHERE mention.kg_id STARTS WITH $scope AND mention.contradiction IS NOT NULL
MATCH (mention)-[:MENTION_OF]->(event) WHERE event.hidden IS NULL
RETURN mention.kg_id AS id
ORDER BY mention.position
