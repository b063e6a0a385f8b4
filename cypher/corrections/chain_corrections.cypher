// The user's merges and splits of events, in the order in which they were made. A passage is
// merged with the event that it was selected for.
MATCH (correction:Correction)
WHERE correction.kg_id STARTS WITH $scope
  AND correction.kind IN ['merge-events', 'add-event', 'add-quote', 'split-event']
RETURN correction.kind AS kind, [(correction)-[:CORRECTS]->(mention) | mention.kg_id] AS mentions
ORDER BY correction.number
