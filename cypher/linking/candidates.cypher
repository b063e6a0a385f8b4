// For each row, the documents that are filed under one of its keys.
UNWIND $documents AS row
UNWIND row.keys AS key
MATCH (:LinkKey {kg_key: key})-[:KEY_OF]->(other)
WITH DISTINCT row.id AS id, other
RETURN id, collect(other.kg_id) AS candidates
