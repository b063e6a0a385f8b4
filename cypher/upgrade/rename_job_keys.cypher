// Gives the indexed properties of some jobs of format 1 their present names, and says of how many.
MATCH (job:Job) WHERE job.kg_id IS NOT NULL AND job.file IS NOT NULL
WITH job LIMIT $limit
SET job.kg_content = job.content, job.kg_file = job.file
REMOVE job.content, job.file
RETURN count(*) AS renamed
