// Makes this transaction the collection's only linker. The lock ends with the connection, so a
// killed linker blocks nobody. Readers compare the revision to see that nothing moved under them.
MERGE (collection:Collection {kg_id: $scope})
  ON CREATE SET collection.name = $collection, collection.method = 'default', collection.revision = 0
SET collection.revision = collection.revision + 1
RETURN collection.method AS method, collection.model AS model
