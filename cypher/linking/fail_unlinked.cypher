// Gives a document that could not be linked a failed job, from which it can be tried again. The
// job of a newer version stays as it is. No row means that it has been linked or removed meanwhile.
MATCH (document:Document {kg_id: $id})
WHERE document.state = 'stored'
MERGE (job:Job {kg_id: $id})
  ON CREATE SET job += document {
    .*, characters: size(document.text), text: null, annotations: null, fingerprint: null,
    state: 'failed', link_tries: null, error: $error, attempts: 0
  }
RETURN document.kg_id AS id
