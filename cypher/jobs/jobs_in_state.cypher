// The collection's jobs in any of these states.
MATCH (job:Job {collection: $collection})
WHERE job.state IN $states AND job.kg_id STARTS WITH $scope
RETURN job.kg_id AS key, job.id AS id, job.source AS source, job.submission IS NOT NULL AS readable
ORDER BY id
