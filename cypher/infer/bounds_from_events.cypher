// Starts the narrowing across documents: each mention has its event's shared bounds, or else its
// own. Returns the neighbours that the shared bounds may narrow.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WHERE mention.borrows_bounds
   OR coalesce(mention.earliest <> mention.local_earliest, mention.earliest IS NOT NULL)
   OR coalesce(mention.latest <> mention.local_latest, mention.latest IS NOT NULL)
WITH DISTINCT mention
MATCH (mention)-[:MENTION_OF]->(event)
WITH mention, event,
     coalesce(event.shared_earliest <> mention.local_earliest, event.shared_earliest IS NOT NULL) AS raised,
     coalesce(event.shared_latest <> mention.local_latest, event.shared_latest IS NOT NULL) AS lowered
SET mention.earliest = coalesce(event.shared_earliest, mention.local_earliest),
    mention.latest = coalesce(event.shared_latest, mention.local_latest),
    mention.earliest_via = CASE WHEN NOT raised THEN mention.local_earliest_via
      WHEN event.shared_earliest_from IS NOT NULL THEN [event.shared_earliest_from, 'COREFERS_WITH'] END,
    mention.latest_via = CASE WHEN NOT lowered THEN mention.local_latest_via
      WHEN event.shared_latest_from IS NOT NULL THEN [event.shared_latest_from, 'COREFERS_WITH'] END
WITH mention WHERE mention.borrows_bounds
MATCH (mention)-[link:TLINK]-(next:EventMention) WHERE link.confidence >= $trusted
RETURN collect(DISTINCT next.kg_id) AS mentions
