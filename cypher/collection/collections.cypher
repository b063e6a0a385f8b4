// Every collection that holds a document, a job or a correction.
CALL () {
  MATCH (node:Document) WHERE node.kg_id IS NOT NULL AND node.by_user IS NULL
  RETURN node.collection AS name, 1 AS documents
  UNION ALL
  MATCH (node:Job) WHERE node.kg_id IS NOT NULL RETURN node.collection AS name, 0 AS documents
  UNION ALL
  MATCH (node:Correction) WHERE node.kg_id IS NOT NULL RETURN node.collection AS name, 0 AS documents
}
WITH name, sum(documents) AS documents
OPTIONAL MATCH (collection:Collection {kg_id: name + '/'})
RETURN name, documents, coalesce(collection.method, 'default') AS method
ORDER BY name
