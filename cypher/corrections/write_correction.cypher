// Stores a correction under the next free number. The caller holds the collection's lock.
MATCH (collection:Collection {kg_id: $scope})
SET collection.corrections = coalesce(collection.corrections, 0) + 1
CREATE (correction:Correction)
SET correction = $correction, correction.number = collection.corrections,
    correction.kg_id = $scope + toString(collection.corrections), correction.collection = $collection
RETURN correction.number AS number
