// Rises with every change to what is concluded.
OPTIONAL MATCH (collection:Collection {kg_id: $scope})
RETURN collection.revision AS revision
