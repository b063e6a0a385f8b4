// How much text some jobs hold, and whether any has been begun before.
UNWIND $jobs AS id
MATCH (job:Job {kg_id: id})
RETURN sum(job.characters) AS characters,
       count(CASE WHEN job.state = 'running' OR job.attempts > 0 THEN 1 END) AS begun
