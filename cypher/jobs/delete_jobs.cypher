// Forgets jobs, and gives the content that they no longer hold.
UNWIND $jobs AS id
MATCH (job:Job {kg_id: id})
WITH job, job.kg_content AS content
DELETE job
RETURN content
