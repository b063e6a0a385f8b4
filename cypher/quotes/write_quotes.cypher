// Records quoted messages, which wait until it is known whether another document holds them.
UNWIND $jobs AS row
CREATE (job:Job)
SET job = row, job.state = 'quoted', job.kg_message = null
