// Records why a document cannot be ingested, unless a newer version has taken its place.
MATCH (job:Job {kg_id: $id})
SET job.kg_id = $id
WITH job WHERE job.checksum = $checksum AND job.state IN ['queued', 'running']
SET job.state = 'failed', job.error = $error
REMOVE job.worker, job.process, job.foreground
