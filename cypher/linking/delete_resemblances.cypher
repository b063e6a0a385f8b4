// Forgets the scored pairs between each document and its `others`. Returns their mentions.
UNWIND $documents AS row
MATCH (:Document {kg_id: row.id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WITH DISTINCT row, mention
MATCH (mention)-[pair:RESEMBLES]-(other)
WHERE head([(other)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document) | document.kg_id]) IN row.others
DELETE pair
WITH mention, other
UNWIND [mention.kg_id, other.kg_id] AS id
RETURN DISTINCT id
