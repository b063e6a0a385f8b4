// The key of every name in the collection, and of every form to which one could be cut.
MATCH (alias:Alias) WHERE alias.kg_key STARTS WITH $scope
RETURN substring(alias.kg_key, size($scope)) AS key
UNION
MATCH (short:ShortForm) WHERE short.kg_key STARTS WITH $scope
RETURN substring(short.kg_key, size($scope)) AS key
