// Records why a file could not be read, unless a readable version of it is still to be ingested.
MERGE (job:Job {kg_id: $job.kg_id})
WITH job WHERE NOT coalesce(job.state IN ['queued', 'running'], false)
SET job = $job
