// The entities with a name that starts with these words.
MATCH (alias:Alias) WHERE alias.kg_key STARTS WITH $scope + $key + ' '
MATCH (alias)-[:ALIAS_OF]->(entity)
RETURN DISTINCT substring(entity.kg_id, size($scope)) AS id
