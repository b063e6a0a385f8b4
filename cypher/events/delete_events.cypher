// Dissolves the events of these mentions, with the links that held them together. Returns the
// times that they leave.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: id})
CALL (mention) {
  MATCH (mention)-[link:COREFERS_WITH]-()
  DELETE link
}
MATCH (mention)-[:MENTION_OF]->(event)
WITH DISTINCT event
WITH event, [(event)-[:OCCURRED_AT]->(time) | time.kg_id] AS times
DETACH DELETE event
WITH times
UNWIND times AS time
RETURN DISTINCT time
