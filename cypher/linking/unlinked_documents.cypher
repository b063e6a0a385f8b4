// The next documents to link: 'stored' ones are new, 'stale' ones have been linked before.
MATCH (document:Document {collection: $collection})
WHERE document.state IN ['stored', 'stale'] AND document.kg_id IS NOT NULL
RETURN document.kg_id AS id, size(document.text) AS characters,
       coalesce(document.link_tries, 0) AS tries
LIMIT $limit
