// Deletes those of the times at which nothing happens any more.
UNWIND $times AS id
MATCH (time:Time {kg_id: id})
WHERE NOT EXISTS { (time)--() }
DELETE time
