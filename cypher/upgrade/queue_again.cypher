// Gives stored documents a job, and returns their ids. A job that holds a newer version stays.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
MERGE (job:Job {kg_id: id})
FOREACH (_ IN CASE WHEN job.submission IS NULL THEN [1] END |
  SET job = document {
    .*, characters: size(document.text), text: null, annotations: null, fingerprint: null,
    state: null, link_tries: null
  })
FOREACH (_ IN CASE WHEN NOT coalesce(job.state IN ['queued', 'running'], false) THEN [1] END |
  SET job.state = 'queued', job.attempts = 0, job.error = null)
RETURN document.id AS id
