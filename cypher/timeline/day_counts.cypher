// For each of these days, how many documents name it, and how many were written on it.
UNWIND $days AS day
MATCH (:Time {kg_id: $scope + day})<-[:DENOTES]-(mention)
OPTIONAL MATCH (mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document)
RETURN day, count(DISTINCT document) AS naming, count(mention.creation) AS written
