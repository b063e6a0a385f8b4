// Finds the work that waits.
CREATE INDEX kg_job_by_state IF NOT EXISTS FOR (node:Job) ON (node.state, node.collection, node.kg_id)
