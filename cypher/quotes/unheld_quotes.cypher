// The quoted messages that wait under those of these contents that no document has any more.
UNWIND $contents AS content
WITH DISTINCT content
WHERE NOT EXISTS { (:Document {kg_content: content}) }
  AND NOT EXISTS { (job:Job {kg_content: content}) WHERE job.state IN ['queued', 'running'] }
MATCH (job:Job {kg_content: content})
WHERE job.state = 'quoted'
RETURN job.kg_id AS key, job.submission AS submission, job.date AS date
