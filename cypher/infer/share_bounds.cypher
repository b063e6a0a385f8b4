// Dates cross coreference links: an event lies within the bounds of all its reports, or of those
// that the user dated. Where no day suits all, the event is disputed and nothing is shared. Returns
// the documents with a mention that gains by this, or used to.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})<-[:MENTION_OF]-(mention)
WITH event, mention, EXISTS { (mention)-[:ANCHORED_AT {basis: 'user'}]->() } AS by_user
WITH event, collect(mention) AS mentions,
     coalesce(max(CASE WHEN by_user THEN mention.local_earliest END), max(mention.local_earliest)) AS earliest,
     coalesce(min(CASE WHEN by_user THEN mention.local_latest END), min(mention.local_latest)) AS latest
WITH event, mentions, earliest, latest, coalesce(earliest > latest, false) AS disputed
WITH event, mentions,
     CASE WHEN NOT disputed AND size(mentions) > 1 THEN earliest END AS earliest,
     CASE WHEN NOT disputed AND size(mentions) > 1 THEN latest END AS latest
SET event.shared_earliest = earliest, event.shared_latest = latest
WITH mentions, earliest, latest
UNWIND mentions AS mention
WITH mention, mention.borrows_bounds AS borrowed,
     coalesce(earliest <> mention.local_earliest, earliest IS NOT NULL)
     OR coalesce(latest <> mention.local_latest, latest IS NOT NULL) AS borrows
WHERE borrows OR borrowed
SET mention.borrows_bounds = CASE WHEN borrows THEN true END
WITH mention
MATCH (mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document)
RETURN collect(DISTINCT document.kg_id) AS documents
