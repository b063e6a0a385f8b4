// Finds jobs with the same text and date.
CREATE INDEX kg_job_by_content IF NOT EXISTS FOR (node:Job) ON (node.kg_content)
