// Deletes the last node of an emptied collection.
MATCH (collection:Collection {kg_id: $scope})
DELETE collection
