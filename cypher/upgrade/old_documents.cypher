// Some documents, of any collection, that are still in format 1.
MATCH (document:Document)
WHERE document.kg_id IS NOT NULL AND document.kg_content IS NULL AND document.content IS NOT NULL
RETURN document.kg_id AS id, document.collection AS collection, size(document.text) AS characters
LIMIT $limit
