// Records a submission in place of any earlier one for the same document.
MERGE (job:Job {kg_id: $job.kg_id})
SET job = $job
