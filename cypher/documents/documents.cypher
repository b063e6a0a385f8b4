// Documents and jobs. A job hides the version that it is to replace, unless it has
// failed. All of the collection's, or those among `$ids`.
CALL () {
  MATCH (record:Job) WHERE $ids IS NULL AND record.kg_id STARTS WITH $scope RETURN record
  UNION ALL
  MATCH (record:Document) WHERE $ids IS NULL AND record.kg_id STARTS WITH $scope RETURN record
  UNION ALL
  UNWIND $ids AS id MATCH (record:Job {kg_id: id}) RETURN record
  UNION ALL
  UNWIND $ids AS id MATCH (record:Document {kg_id: id}) RETURN record
}
WITH record WHERE record:Job OR NOT EXISTS { (job:Job {kg_id: record.kg_id}) WHERE job.state <> 'failed' }
WITH record WHERE record.state <> 'quoted' AND record.by_user IS NULL
RETURN record.id AS id, record.title AS title, record.date AS date, record.source AS source,
       CASE WHEN record.state IN ['stored', 'stale'] THEN 'running' ELSE record.state END AS state,
       record.error AS error, record.date_origin AS date_origin,
       record.duplicate_of AS duplicate_of, coalesce(record.warnings, []) AS warnings,
       record.exhibit AS exhibit,
       record:Document AND coalesce(record.fingerprint, '') <> $fingerprint AS outdated
ORDER BY date, id, state
