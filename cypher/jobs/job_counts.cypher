// How many documents are in each state. A job hides the version that it is to replace, unless it
// has failed.
CALL () {
  MATCH (job:Job) WHERE job.kg_id STARTS WITH $scope AND job.state <> 'quoted'
  RETURN job.state AS state
  UNION ALL
  MATCH (document:Document)
  WHERE document.kg_id STARTS WITH $scope AND document.by_user IS NULL
    AND NOT EXISTS { (job:Job {kg_id: document.kg_id}) WHERE job.state <> 'failed' }
  RETURN document.state AS state
}
RETURN state, count(*) AS count
