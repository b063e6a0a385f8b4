// The aliases that stand for these names and, where a name is in use on its own, those of the
// longer names for which it could be short.
UNWIND $keys AS key
WITH key WHERE EXISTS { (:Alias {full: key}) }
CALL (key) {
  MATCH (alias:Alias {full: key}) RETURN alias
  UNION
  MATCH (alias:Alias {key: key}) RETURN alias
  UNION
  MATCH (:ShortForm {key: key})-[:SHORT_FOR]->(alias) RETURN alias
}
WITH DISTINCT alias
RETURN alias.kg_id AS id, alias.name AS text, alias.key AS key, alias.full AS full,
       alias.type AS type, COUNT { (alias)-[:USED_IN]->() } AS documents,
       head([(alias)-[:ALIAS_OF]->(entity) | entity.kg_id]) AS entity
