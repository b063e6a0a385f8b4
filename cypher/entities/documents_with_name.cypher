// The documents that write one of these names.
UNWIND $names AS name
MATCH (:Alias {kg_key: $scope + name})-[:USED_IN]->(document)
RETURN DISTINCT document.kg_id AS id
