// Every document that has been through the linker, less the user's own facts.
MATCH (document:Document {state: 'done', collection: $collection})
WHERE document.kg_id IS NOT NULL AND document.by_user IS NULL
RETURN document.kg_id AS id ORDER BY document.kg_content
