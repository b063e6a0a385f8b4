// Counts a try at linking new documents. It is committed before the try, so a crash cannot undo it.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
WHERE document.state = 'stored'
SET document.link_tries = coalesce(document.link_tries, 0) + $tries
RETURN count(*) AS counted
