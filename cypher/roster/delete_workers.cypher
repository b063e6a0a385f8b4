// Forgets workers that have ended.
MATCH (worker:KgWorker) WHERE worker.kg_id IN $workers
DELETE worker
