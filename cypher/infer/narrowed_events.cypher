// The events whose mentions in these documents have other bounds than the document alone gives.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WHERE coalesce(mention.earliest <> mention.local_earliest, mention.earliest IS NOT NULL)
   OR coalesce(mention.latest <> mention.local_latest, mention.latest IS NOT NULL)
WITH DISTINCT mention
MATCH (mention)-[:MENTION_OF]->(event)
RETURN collect(DISTINCT event.kg_id) AS events
