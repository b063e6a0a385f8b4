// For documents that were annotated before there was a model to choose times: the headline, the lead
// and what is said are presumably of the lead's day, or else of the day of writing. A lead about an
// earlier time marks a history, which has no such day.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})<-[:DATE_OF]-(written)-[:DENOTES]->(published)
WHERE document.is_news IS NULL AND written.value = document.date
OPTIONAL CALL (document) {
  MATCH (document)<-[:IN_DOCUMENT]-({index: document.lead})<-[:IN_SENTENCE]-(lead:EventMention {clause: 'main'})
  WITH DISTINCT lead
  MATCH (lead)-[:ANCHORED_AT]->(time)
  RETURN time ORDER BY lead.start LIMIT 1
}
WITH document, published, time WHERE NOT coalesce(time.latest < published.earliest - duration('P7D'), false)
WITH document,
     CASE WHEN time.earliest = time.latest AND time.latest <= published.latest THEN time ELSE published END AS day
MATCH (document)<-[:IN_DOCUMENT]-(sentence)<-[:IN_SENTENCE]-(mention:EventMention)
WHERE mention.published = document.date AND mention.factuality = 'happened'
  AND NOT (mention.tense = 'PAST' AND mention.aspect STARTS WITH 'PERFECTIVE')
  AND CASE WHEN sentence.index <= document.lead THEN mention.clause <> 'relative'
           ELSE mention.clause = 'main' AND mention.class = 'REPORTING' END
  AND NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
  AND NOT coalesce(day.latest < mention.earliest OR day.earliest > mention.latest, false)
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_news', basis: 'presumed'}]->(day)
RETURN count(*) AS fired
