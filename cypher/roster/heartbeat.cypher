// Renews a worker's lease on all its jobs, by the server's clock. The last minute's counts of
// documents give the rate of ingestion.
MERGE (worker:KgWorker {kg_id: $worker.kg_id})
SET worker += $worker,
    worker.beats = (coalesce(worker.beats, []) + timestamp())[-30..],
    worker.documents = (coalesce(worker.documents, []) + COUNT { (:Document) })[-30..]
