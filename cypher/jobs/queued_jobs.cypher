// Some jobs that wait for a worker, from all collections but those that a command is working on.
MATCH (job:Job {state: 'queued'})
WHERE job.collection IS NOT NULL AND job.kg_id IS NOT NULL AND NOT job.collection IN $taken
RETURN job.kg_id AS id
LIMIT $limit
