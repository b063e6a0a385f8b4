// The full names that make up an entity, the most used first.
MATCH (:Entity {kg_id: $scope + $id})<-[:ALIAS_OF]-(alias)
RETURN substring(alias.kg_full, size($scope)) AS full, sum(COUNT { (alias)-[:USED_IN]->() }) AS uses
ORDER BY uses DESC, full
