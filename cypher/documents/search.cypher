// A page of the sentences that match a full-text query, in the order of publication.
CALL db.index.fulltext.queryNodes('kg_sentence_text', $query) YIELD node AS sentence
WHERE sentence.kg_id STARTS WITH $scope
MATCH (sentence)-[:IN_DOCUMENT]->(document) WHERE document.by_user IS NULL
WITH sentence, document ORDER BY document.date, document.id, sentence.start
SKIP $offset LIMIT coalesce($limit, 2147483647)
RETURN document.id AS document, document.source AS source, document.title AS title,
       document.date AS date, document.exhibit AS exhibit, sentence.page AS page,
       sentence.label AS label, sentence.text AS quote, sentence.start AS start, sentence.end AS end
