// The ids of the collection's stored documents.
MATCH (document:Document) WHERE document.kg_id STARTS WITH $scope
RETURN document.kg_id AS id ORDER BY id
