// Takes a job. The first write locks it, so of two workers one gets no row. A command in the
// foreground takes over running jobs too: it must not wait for a process that may be gone.
MATCH (job:Job {kg_id: $id})
SET job.kg_id = $id
WITH job
WHERE job.state = 'queued'
   OR job.state = 'running' AND ($foreground OR job.worker = $worker AND job.process = $process)
SET job.state = 'running', job.worker = $worker, job.process = $process,
    job.foreground = $foreground
RETURN job.submission AS submission, job.checksum AS checksum, job.date AS date,
       job.date_origin AS date_origin, job.kg_file AS file
