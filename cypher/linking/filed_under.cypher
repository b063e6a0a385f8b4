// The entries that have each start, with their documents; null where there are more than `$most`.
UNWIND $starts AS start
CALL (start) {
  MATCH (key:LinkKey) WHERE key.kg_key STARTS WITH start
  WITH key LIMIT $most + 1
  RETURN collect(key) AS keys
}
WITH start, keys WHERE size(keys) > 0
RETURN start, CASE WHEN size(keys) <= $most THEN COLLECT {
  UNWIND keys AS key
  MATCH (key)-[:KEY_OF]->(document)
  RETURN [key.kg_key, document.kg_id]
} END AS filed
