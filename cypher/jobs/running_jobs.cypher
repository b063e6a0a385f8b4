// The running jobs of all collections, and who holds each.
MATCH (job:Job {state: 'running'})
WHERE job.collection IS NOT NULL AND job.kg_id IS NOT NULL
RETURN job.kg_id AS id, job.worker AS worker, job.process AS process, job.foreground AS foreground
