// The next documents to link: 'stored' ones are new, 'stale' ones have been linked before.
MATCH (document:Document {collection: $collection})
WHERE document.state IN ['stored', 'stale'] AND document.kg_id IS NOT NULL
RETURN document.kg_id AS id, document.state AS state, size(document.text) AS characters
LIMIT $limit
