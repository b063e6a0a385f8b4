// The next documents to link: 'stored' ones are new, 'stale' ones have been linked before.
// `$untried` leaves out those that a linker has begun on.
MATCH (document:Document {collection: $collection})
WHERE document.state IN ['stored', 'stale'] AND document.kg_id IS NOT NULL
  AND NOT ($untried AND (document.state = 'stale' OR coalesce(document.link_tries, 0) > 0))
RETURN document.kg_id AS id, size(document.text) AS characters,
       coalesce(document.link_tries, 0) AS tries
LIMIT $limit
