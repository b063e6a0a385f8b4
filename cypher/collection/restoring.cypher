// The digest of the backup that is being restored into the collection, or null.
MATCH (collection:Collection {kg_id: $scope})
RETURN collection.restoring AS digest
