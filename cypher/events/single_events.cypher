// Makes an event of each mention in these documents that no chain has taken.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WHERE NOT EXISTS { (mention)-[:MENTION_OF]->() }
CREATE (mention)-[:MENTION_OF]->(event:Event {
  kg_id: mention.kg_id, id: substring(mention.kg_id, size($scope)), collection: $collection
})
RETURN collect(event.kg_id) AS events
