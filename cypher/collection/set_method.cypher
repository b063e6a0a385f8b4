// Remembers how the collection's events are linked, and marks all its documents for linking.
MATCH (collection:Collection {kg_id: $scope})
SET collection.method = $method, collection.model = $model
WITH collection
MATCH (document:Document {state: 'done', collection: $collection})
WHERE document.kg_id STARTS WITH $scope
SET document.state = 'stale'
