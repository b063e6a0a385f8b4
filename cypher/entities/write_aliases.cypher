// Records the names that documents use. Its documents are counted by their edges.
UNWIND $aliases AS row
MERGE (alias:Alias {kg_id: row.properties.kg_id})
  ON CREATE SET alias = row.properties
WITH alias, row
CALL (alias, row) {
  WITH alias, row WHERE NOT EXISTS { (alias)<-[:SHORT_FOR]-() }
  UNWIND row.short_forms AS key
  CREATE (:ShortForm {kg_key: key, name: substring(key, size($scope))})-[:SHORT_FOR]->(alias)
}
UNWIND row.documents AS id
MATCH (document:Document {kg_id: id})
CREATE (alias)-[:USED_IN]->(document)
