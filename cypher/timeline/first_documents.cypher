// Enough of the collection's documents to tell whether it has just one.
MATCH (document:Document) WHERE document.kg_id STARTS WITH $scope
RETURN document.kg_id AS id LIMIT 2
