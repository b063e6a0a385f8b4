// Queues quoted messages that no other document holds, each under its own keys.
UNWIND $quotes AS row
MATCH (job:Job {kg_id: row.id})
SET job.state = 'queued', job.kg_content = row.content, job.kg_message = $scope + row.message
