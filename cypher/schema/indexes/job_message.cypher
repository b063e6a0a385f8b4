// Finds mails by their sender and day.
CREATE INDEX kg_job_by_message IF NOT EXISTS FOR (node:Job) ON (node.kg_message)
