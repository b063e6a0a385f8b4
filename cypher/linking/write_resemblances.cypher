// Keeps the pairs that the scorer finds likely, so that a later document reclusters only the
// mentions that it touches.
UNWIND $pairs AS row
MATCH (source:EventMention {kg_id: row.source})
MATCH (target:EventMention {kg_id: row.target})
CREATE (source)-[:RESEMBLES {score: row.score, reason: row.reason, days: row.days}]->(target)
