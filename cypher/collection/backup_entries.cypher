// The job and the stored version of documents: all that their graph can be built from again.
UNWIND $ids AS id
OPTIONAL MATCH (job:Job {kg_id: id})
OPTIONAL MATCH (document:Document {kg_id: id})
RETURN job {.*, collection: null, worker: null, process: null, foreground: null} AS job,
       document {.submission, .annotations, .date, .date_origin, .file, .checksum} AS document
