// Dates cross coreference links: an event lies within the bounds of all its reports, or of those
// that the user dated. Nothing is shared where no day suits all, or where a merge is in doubt.
// Returns the documents with a mention that gains by this, or used to.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})<-[:MENTION_OF]-(mention)
WHERE mention.borrows_bounds OR COUNT { (event)<-[:MENTION_OF]-() } > 1
WITH event, mention, EXISTS { (mention)-[:ANCHORED_AT {basis: 'user'}]->() } AS by_user,
     EXISTS { (mention)-[merge:COREFERS_WITH]->() WHERE merge.score < $sure } AS doubtful,
     CASE WHEN mention.local_earliest IS NOT NULL THEN [mention.local_earliest, mention.kg_id] END AS floor,
     CASE WHEN mention.local_latest IS NOT NULL THEN [mention.local_latest, mention.kg_id] END AS ceiling
WITH event, collect(mention) AS mentions, max(by_user) OR NOT max(doubtful) AS sure,
     coalesce(max(CASE WHEN by_user THEN floor END), max(floor)) AS floor,
     coalesce(min(CASE WHEN by_user THEN ceiling END), min(ceiling)) AS ceiling
WITH event, mentions, floor, ceiling,
     sure AND size(mentions) > 1 AND NOT coalesce(floor[0] > ceiling[0], false) AS shares
WITH event, mentions, CASE WHEN shares THEN floor END AS floor, CASE WHEN shares THEN ceiling END AS ceiling
SET event.shared_earliest = floor[0], event.shared_earliest_from = floor[1],
    event.shared_latest = ceiling[0], event.shared_latest_from = ceiling[1]
WITH mentions, floor[0] AS earliest, ceiling[0] AS latest
UNWIND mentions AS mention
WITH mention, mention.borrows_bounds AS borrowed,
     coalesce(earliest <> mention.local_earliest, earliest IS NOT NULL)
     OR coalesce(latest <> mention.local_latest, latest IS NOT NULL) AS borrows
WHERE borrows OR borrowed
SET mention.borrows_bounds = CASE WHEN borrows THEN true END
WITH mention
MATCH (mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document)
RETURN collect(DISTINCT document.kg_id) AS documents
