// Files documents under their keys. Two documents are compared only if they share one.
UNWIND $documents AS row
MATCH (document:Document {kg_id: row.id})
UNWIND row.keys AS key
CREATE (:LinkKey {kg_key: key, name: key})-[:KEY_OF]->(document)
