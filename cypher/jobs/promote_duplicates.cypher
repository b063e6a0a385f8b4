// Queues the first duplicate of each content whose original is gone.
UNWIND $contents AS content
WITH DISTINCT content
WHERE NOT EXISTS { (:Document {kg_content: content}) }
  AND NOT EXISTS { (job:Job {kg_content: content}) WHERE job.state IN ['queued', 'running'] }
CALL (content) {
  MATCH (job:Job {kg_content: content})
  WHERE job.state = 'duplicate'
  WITH job ORDER BY job.id LIMIT 1
  SET job.state = 'queued', job.duplicate_of = null
  RETURN job.kg_id AS id
}
RETURN id
