// Gives a collection the settings and corrections of a backup. The caller holds its lock.
MATCH (collection:Collection {kg_id: $scope})
SET collection.method = $method, collection.model = $model,
    collection.corrections = $corrections_made, collection.restoring = $digest
FOREACH (row IN $corrections |
  CREATE (correction:Correction)
  SET correction = row, correction.kg_id = $scope + toString(row.number),
      correction.collection = $collection,
      correction.earliest = date(row.earliest), correction.latest = date(row.latest))
