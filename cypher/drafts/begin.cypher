// Begins the draft of a job's document, and gives up any that this worker began before.
CALL () {
  MATCH (earlier:DraftDocument {job: $job, worker: $worker}) WHERE earlier.kg_id IS NOT NULL
  SET earlier.job = null
}
CREATE (draft:DraftDocument {kg_id: $draft, name: 'draft', job: $job, worker: $worker})
RETURN elementId(draft) AS node
