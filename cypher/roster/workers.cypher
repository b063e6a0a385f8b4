// Every worker and ingesting command that has not signed off, and the age of its last heartbeat.
MATCH (worker:KgWorker)
RETURN worker.kg_id AS id, worker.host AS host, worker.machine AS machine, worker.pid AS pid,
       worker.birth AS birth, worker.processes AS processes, worker.only AS only,
       worker.beats AS beats, worker.documents AS documents, worker.fingerprint AS fingerprint,
       (timestamp() - worker.beats[-1]) / 1000.0 AS silence,
       CASE WHEN worker.failing = $collection THEN worker.error END AS error
ORDER BY host, pid
