// The entities that act or are acted on in an event, and where a document speaks of each.
MATCH (:Event {kg_id: $event})-[part:INVOLVES]->(entity) WHERE part.role IN ['ARG0', 'ARG1']
RETURN entity.aliases AS aliases, [
  (entity)<-[:REFERS_TO]-(mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->({kg_id: $document})
  | [mention.start, mention.end]
] AS spans
