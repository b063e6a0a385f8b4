// Starts the narrowing within documents: each mention has the bounds of its anchor and no more.
// Returns the mentions whose links may narrow them.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
OPTIONAL MATCH (mention)-[anchor:ANCHORED_AT]->()
CALL (mention, anchor) {
  WITH * WHERE coalesce(anchor.earliest, anchor.latest, mention.earliest, mention.latest) IS NOT NULL
  SET mention.earliest = anchor.earliest, mention.latest = anchor.latest
  REMOVE mention.earliest_via, mention.latest_via
}
WITH mention WHERE EXISTS {
  (mention)-[link:TLINK]-(other) WHERE link.confidence >= $trusted
    AND (other:TimeMention OR EXISTS { (other)-[:ANCHORED_AT]->() })
}
RETURN collect(mention.kg_id) AS mentions
