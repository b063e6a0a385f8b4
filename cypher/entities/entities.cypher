// The entities with most events first; with `$text`, those that have it in an alias.
MATCH (entity:Entity) WHERE entity.kg_id STARTS WITH $scope
  AND ($text IS NULL OR any(alias IN entity.aliases WHERE toLower(alias) CONTAINS toLower($text)))
WITH entity, entity.kg_id AS start
RETURN entity.id AS id, entity.name AS name, entity.type AS type, entity.aliases AS aliases,
       COUNT {
         MATCH ()-[part:INVOLVES]->() USING INDEX SEEK part:INVOLVES(kg_order) WHERE part.kg_order STARTS WITH start
       } AS events,
       entity.corrected IS NOT NULL AS corrected
ORDER BY events DESC, name, id
SKIP $offset LIMIT $limit
