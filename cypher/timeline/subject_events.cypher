// The events of the sentences that match a full-text query.
CALL db.index.fulltext.queryNodes('kg_sentence_text', $query) YIELD node AS sentence
WHERE sentence.kg_id STARTS WITH $scope
MATCH (sentence)<-[:IN_SENTENCE]-(:EventMention)-[:MENTION_OF]->(event)
RETURN DISTINCT event.kg_id AS id
