// Finds the jobs of a changed file.
CREATE INDEX kg_job_by_file IF NOT EXISTS FOR (node:Job) ON (node.kg_file)
