// Whether any document but these has an alias's full name, and its very words. A document that
// waits to be linked has no aliases yet, so its text is searched.
UNWIND $aliases AS row
WITH row, EXISTS {
  MATCH (other:Document {state: 'stored', collection: $collection})
  WHERE other.kg_id IS NOT NULL AND NOT other.kg_id IN $documents AND other.text CONTAINS row.text
} AS waiting
RETURN row.full AS full, row.text AS text,
       waiting OR EXISTS {
         (:Alias {kg_full: $scope + row.full})-[:USED_IN]->(other) WHERE NOT other.kg_id IN $documents
       } AS named,
       waiting OR EXISTS {
         (:Alias {kg_key: $scope + row.key, name: row.text})-[:USED_IN]->(other)
         WHERE NOT other.kg_id IN $documents
       } AS written
