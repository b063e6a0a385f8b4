// The entities that go by one of these keys. The lower `fit`, the surer: 0 is its id or a name
// that the user gave, 1 its own name, 2 a name used for it, 3 a form to which its name could be cut.
UNWIND $keys AS key
CALL (key) {
  MATCH (entity:Entity {kg_id: $scope + key}) RETURN entity, 0 AS fit
  UNION
  MATCH (renamed:Correction) WHERE renamed.kg_id STARTS WITH $scope AND renamed.key = key
  MATCH (:Alias {kg_full: $scope + renamed.names[0]})-[:ALIAS_OF]->(entity) RETURN entity, 0 AS fit
  UNION
  MATCH (:Alias {kg_full: $scope + key})-[:ALIAS_OF]->(entity) RETURN entity, 1 AS fit
  UNION
  MATCH (:Alias {kg_key: $scope + key})-[:ALIAS_OF]->(entity) RETURN entity, 2 AS fit
  UNION
  MATCH (:ShortForm {kg_key: $scope + key})-[:SHORT_FOR]->()-[:ALIAS_OF]->(entity)
  WHERE entity.type = 'PERSON' OR NOT EXISTS { (:Alias {kg_full: $scope + key}) }
  RETURN entity, 3 AS fit
}
WITH key, entity, entity.kg_id AS start, min(fit) AS fit
RETURN key, fit, entity.id AS id, entity.name AS name, entity.type AS type, entity.aliases AS aliases,
       COUNT {
         MATCH ()-[part:INVOLVES]->() USING INDEX SEEK part:INVOLVES(kg_order) WHERE part.kg_order STARTS WITH start
       } AS events,
       entity.corrected IS NOT NULL AS corrected
ORDER BY fit, events DESC, name
