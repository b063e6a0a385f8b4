// Takes a queued job. The first write locks it, so of two claimants one gets no row.
MATCH (job:Job {kg_id: $id})
SET job.kg_id = $id
WITH job WHERE job.state IN ['queued', 'running']
SET job.state = 'running', job.attempts = job.attempts + 1
RETURN job.submission AS submission, job.checksum AS checksum, job.date AS date,
       job.date_origin AS date_origin, job.file AS file
