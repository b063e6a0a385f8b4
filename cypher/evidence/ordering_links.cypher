// The trusted TLINKs between different events, among which a cycle may run through several
// documents.
MATCH (source:EventMention)-[link:TLINK]->(target:EventMention)
WHERE source.kg_id STARTS WITH $scope AND link.confidence >= $trusted
MATCH (source)-[:MENTION_OF]->(first), (target)-[:MENTION_OF]->(second)
WHERE first <> second
WITH * ORDER BY source.position, target.position
RETURN source.kg_id AS source, target.kg_id AS target, first.kg_id AS first, second.kg_id AS second,
       link.type AS type, link.origin AS origin, link.confidence AS confidence
