// Records why a worker cannot link the collection, or with null that it can again.
MATCH (worker:KgWorker)
WHERE CASE WHEN $error IS NULL THEN worker.failing = $collection ELSE worker.kg_id = $worker END
SET worker.error = $error, worker.failing = CASE WHEN $error IS NOT NULL THEN $collection END
