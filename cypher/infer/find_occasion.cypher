// A report is about one day: that of its lead if this falls in the week before publication, else
// the day of publication. A lead about an earlier time marks a history, which has no such day.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})<-[:DATE_OF]-(written)-[:DENOTES]->(published)
WHERE written.value = document.date
OPTIONAL CALL (document) {
  MATCH (document)<-[:IN_DOCUMENT]-({index: document.lead})<-[:IN_SENTENCE]-(lead:EventMention {clause: 'main'})
  WITH DISTINCT lead
  MATCH (lead)-[:ANCHORED_AT]->(time)
  RETURN time ORDER BY lead.start LIMIT 1
}
WITH document, published, time, coalesce(time.latest < published.earliest - duration('P7D'), false) AS history
WITH document, history,
     CASE WHEN NOT history AND time.earliest = time.latest AND time.latest <= published.latest
          THEN time ELSE published END AS occasion
CREATE (document)-[:REPORTS_ON {history: history}]->(occasion)
RETURN count(*) AS fired
