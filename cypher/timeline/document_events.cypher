// The events of which these documents tell: with `$all` every one, else those that they tell as facts.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WITH DISTINCT mention
MATCH (mention)-[:MENTION_OF]->(event)
WHERE $all OR coalesce(mention.fact, true) OR event.corrected
RETURN DISTINCT event.kg_id AS id
