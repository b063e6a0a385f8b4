// What is known of a submitted document: its stored version, its job, and whether another
// document has, or is about to have, the same text and date.
OPTIONAL MATCH (document:Document {kg_id: $id})
OPTIONAL MATCH (job:Job {kg_id: $id})
RETURN document.checksum AS stored, document.kg_content AS stored_content,
       job.checksum AS submitted, job.kg_content AS submitted_content, job.state AS state,
       head(COLLECT {
         MATCH (other:Job {kg_content: $content})
         WHERE other.kg_id <> $id AND other.state IN ['queued', 'running']
         RETURN other.id
         UNION
         MATCH (other:Document {kg_content: $content})
         WHERE other.kg_id <> $id AND NOT EXISTS {
           (change:Job {kg_id: other.kg_id}) WHERE change.state <> 'failed'
         }
         RETURN other.id
       }) AS original
