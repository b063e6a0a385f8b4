// Every document that has been through the linker.
MATCH (document:Document {state: 'done', collection: $collection})
WHERE document.kg_id IS NOT NULL
RETURN document.kg_id AS id ORDER BY document.kg_content
