// The mails that are stored, or about to be, whose keys of sender and day lie in these ranges.
UNWIND $ranges AS range
WITH $scope + range[0] AS first, $scope + range[1] AS last
CALL (first, last) {
  MATCH (record:Job) WHERE first <= record.kg_message <= last
    AND record.state IN ['queued', 'running']
  RETURN record
  UNION ALL
  MATCH (record:Document) WHERE first <= record.kg_message <= last
    AND NOT EXISTS { (change:Job {kg_id: record.kg_id}) WHERE change.state <> 'failed' }
  RETURN record
}
WITH DISTINCT record
RETURN record.kg_id AS key, record.submission AS submission, record.date AS date
