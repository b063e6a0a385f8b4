// What a backup holds besides documents: the collection's settings and its corrections, and the
// ids to copy. Jobs are listed first, so one that becomes a document meanwhile is not missed.
OPTIONAL MATCH (collection:Collection {kg_id: $scope})
RETURN coalesce(collection.method, 'default') AS method, collection.model AS model,
       coalesce(collection.corrections, 0) AS corrections_made,
       COLLECT {
         MATCH (correction:Correction) WHERE correction.kg_id STARTS WITH $scope
         RETURN correction {.*, kg_id: null, collection: null,
                            earliest: toString(correction.earliest),
                            latest: toString(correction.latest)}
         ORDER BY correction.number
       } AS corrections,
       COLLECT {
         MATCH (job:Job) WHERE job.kg_id STARTS WITH $scope RETURN job.kg_id AS id
         UNION
         MATCH (document:Document) WHERE document.kg_id STARTS WITH $scope
         RETURN document.kg_id AS id
       } AS ids
