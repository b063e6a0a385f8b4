// Keeps the places of the ids that a document's events had, and that no mention has now.
MATCH (document:Document {kg_id: $document})
UNWIND $ids AS row
WITH document, row, $scope + row[0] AS id
WHERE NOT EXISTS { (:EventMention {kg_id: id}) }
MERGE (former:FormerId {kg_id: id})
SET former.name = row[0], former.start = row[1], former.end = row[2], former.occasion = row[3]
MERGE (former)-[:FORMERLY_IN]->(document)
