// The collection's unfinished jobs.
MATCH (job:Job {collection: $collection})
WHERE job.state IN ['queued', 'running'] AND job.kg_id STARTS WITH $scope
RETURN job.kg_id AS id ORDER BY job.id
