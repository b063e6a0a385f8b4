// Makes quoted messages wait under the content of their holders. One that was stored becomes a
// job again, and brings along those that it held.
UNWIND $quotes AS row
CALL (row) {
  MATCH (document:Document {kg_id: row.id})
  MERGE (job:Job {kg_id: row.id})
  SET job = document {
    .*, characters: size(document.text), text: null, annotations: null, fingerprint: null,
    link_tries: null, attempts: 0
  }
}
CALL (row) {
  MATCH (job:Job {kg_id: row.id})
  SET job.state = 'quoted', job.kg_content = row.holder, job.kg_message = null
}
CALL (row) {
  MATCH (held:Job {kg_content: row.was}) WHERE held.state = 'quoted'
  SET held.kg_content = row.holder
}
