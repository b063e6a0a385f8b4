// Records why a file could not be read, unless the job holds a readable version of it.
MERGE (job:Job {kg_id: $job.kg_id})
WITH job WHERE coalesce(job.state, 'failed') = 'failed'
SET job = $job
