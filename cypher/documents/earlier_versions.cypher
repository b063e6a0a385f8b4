// The stored documents that a new one replaces.
MATCH (document:Document {kg_id: $id}) RETURN document.kg_id AS id
UNION
MATCH (document:Document {kg_content: $content}) RETURN document.kg_id AS id
