// Ends a job. No row means that it was finished, cancelled or replaced in the meantime.
MATCH (job:Job {kg_id: $id})
SET job.kg_id = $id
WITH job WHERE job.checksum = $checksum AND job.state IN ['queued', 'running']
DELETE job
RETURN true AS finished
