// How many documents are accepted but not yet in the timelines.
RETURN COUNT { (job:Job {collection: $collection}) WHERE job.state IN ['queued', 'running'] AND job.kg_id IS NOT NULL }
     + COUNT { (document:Document {state: 'stored', collection: $collection}) WHERE document.kg_id IS NOT NULL }
     + COUNT { (document:Document {state: 'stale', collection: $collection}) WHERE document.kg_id IS NOT NULL }
       AS waiting
