// Those of these quoted messages that were submitted before. A job hides a stored version.
UNWIND $ids AS id
OPTIONAL MATCH (job:Job {kg_id: id})
OPTIONAL MATCH (document:Document {kg_id: id})
WITH id, coalesce(job, document) AS record WHERE record IS NOT NULL
RETURN id AS key, record.checksum AS checksum, record.state AS state
