// Queues again the jobs that a process held, unless another has taken them since. A crash is
// counted, and the last one allowed quarantines the document.
UNWIND $jobs AS held
MATCH (job:Job {kg_id: held.id})
SET job.kg_id = held.id
WITH job, held WHERE job.state = 'running' AND job.worker = held.worker AND job.process = held.process
SET job.attempts = job.attempts + $crashes
WITH job, job.attempts >= $tries AS quarantined
SET job.state = CASE WHEN quarantined THEN 'failed' ELSE 'queued' END,
    job.error = CASE WHEN quarantined THEN $error END
REMOVE job.worker, job.process, job.foreground
RETURN job.kg_id AS id
