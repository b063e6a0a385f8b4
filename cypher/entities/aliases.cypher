// The aliases that stand for these names and, where a name is in use on its own, those of the
// longer names for which it could be short.
UNWIND $keys AS key
WITH key WHERE EXISTS { (:Alias {kg_full: key}) }
CALL (key) {
  MATCH (alias:Alias {kg_full: key}) RETURN alias
  UNION
  MATCH (alias:Alias {kg_key: key}) RETURN alias
  UNION
  MATCH (:ShortForm {kg_key: key})-[:SHORT_FOR]->(alias) RETURN alias
}
WITH DISTINCT alias
WITH alias {
  id: alias.kg_id, text: alias.name, key: alias.kg_key, full: alias.kg_full, .type,
  documents: COUNT { (alias)-[:USED_IN]->() },
  entity: head([(alias)-[:ALIAS_OF]->(entity) | entity.kg_id])
} AS fields
RETURN collect(fields) AS aliases
