// Files documents under their entries, which kg/coref/buckets.py explains.
UNWIND $documents AS row
MATCH (document:Document {kg_id: row.id})
UNWIND row.entries AS entry
CREATE (:LinkKey {kg_key: $scope + entry, name: 'key'})-[:KEY_OF]->(document)
