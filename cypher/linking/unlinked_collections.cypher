// The collections with documents that wait to be linked, and whether more are on their way.
MATCH (document:Document)
WHERE document.state IN ['stored', 'stale'] AND document.collection IS NOT NULL
  AND document.kg_id IS NOT NULL
WITH document.collection AS name, count(*) AS unlinked,
     count(CASE WHEN document.state = 'stored' AND coalesce(document.link_tries, 0) = 0 THEN 1 END) AS untried
RETURN name, unlinked, untried,
       EXISTS {
         (job:Job {collection: name}) WHERE job.state IN ['queued', 'running'] AND job.kg_id IS NOT NULL
       } AS growing
