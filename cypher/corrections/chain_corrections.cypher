// The user's merges and splits of events, in the order in which they were made.
MATCH (correction:Correction)
WHERE correction.kg_id STARTS WITH $scope AND correction.kind IN ['merge-events', 'split-event']
RETURN correction.kind AS kind, [(correction)-[:CORRECTS]->(mention) | mention.kg_id] AS mentions
ORDER BY correction.number
