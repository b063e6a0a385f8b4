// The job and the stored version of documents: all that their graph can be built from again.
UNWIND $ids AS id
OPTIONAL MATCH (job:Job {kg_id: id})
OPTIONAL MATCH (document:Document {kg_id: id})
RETURN job {.*, collection: null, worker: null, process: null, foreground: null} AS job,
       document {
         .submission, .annotations, .fingerprint, .date, .date_origin, .checksum, file: document.kg_file,
         former_ids: COLLECT {
           MATCH (document)<-[:FORMERLY_IN]-(former)
           RETURN [former.name, former.start, former.end, former.occasion] ORDER BY former.name
         }
       } AS document
