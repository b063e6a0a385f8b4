// Makes one event of each chain of mentions, and keeps the links that say why.
CALL () {
  UNWIND $links AS row
  MATCH (source:EventMention {kg_id: row.source})
  MATCH (target:EventMention {kg_id: row.target})
  CREATE (source)-[:COREFERS_WITH {method: row.method, score: row.score, reason: row.reason}]->(target)
}
UNWIND $chains AS chain
CREATE (event:Event {kg_id: chain[0], id: substring(chain[0], size($scope)), collection: $collection})
WITH event, chain
UNWIND chain AS id
MATCH (mention:EventMention {kg_id: id})
CREATE (mention)-[:MENTION_OF]->(event)
