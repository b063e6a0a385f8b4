// Starts the narrowing across documents: each mention has its event's shared bounds, or else its
// own. Returns the neighbours that the shared bounds may narrow.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WITH DISTINCT mention
MATCH (mention)-[:MENTION_OF]->(event)
SET mention.earliest = coalesce(event.shared_earliest, mention.local_earliest),
    mention.latest = coalesce(event.shared_latest, mention.local_latest)
WITH mention WHERE mention.borrows_bounds
MATCH (mention)-[link:TLINK]-(next:EventMention) WHERE link.confidence >= $trusted
RETURN collect(DISTINCT next.kg_id) AS mentions
