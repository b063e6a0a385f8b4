// Records that a restore has finished.
MATCH (collection:Collection {kg_id: $scope})
REMOVE collection.restoring
