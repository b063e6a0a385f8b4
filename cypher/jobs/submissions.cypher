// Documents as they were read, so that they can be submitted again. A job's is the newer one.
UNWIND $ids AS id
OPTIONAL MATCH (job:Job {kg_id: id})
OPTIONAL MATCH (document:Document {kg_id: id})
WITH coalesce(job.submission, document.submission) AS submission
WHERE submission IS NOT NULL
RETURN submission
