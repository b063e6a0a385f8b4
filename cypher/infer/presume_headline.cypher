// A headline takes its lead's date: that of the same word there, else that of the lead's main event.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})<-[:IN_DOCUMENT]-({kind: 'headline'})<-[:IN_SENTENCE]-(mention:EventMention)
WHERE NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
MATCH (document)<-[:IN_DOCUMENT]-({index: document.lead})<-[:IN_SENTENCE]-(lead:EventMention)
WITH DISTINCT mention, lead
MATCH (lead)-[:ANCHORED_AT]->(time)
WHERE NOT coalesce(time.latest < mention.earliest OR time.earliest > mention.latest, false)
WITH mention, lead, time ORDER BY lead.lemma = mention.lemma DESC, lead.clause = 'main' DESC, lead.start
WITH mention, head(collect(time)) AS time, head(collect(lead.text)) AS evidence
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_headline', basis: 'presumed', evidence: evidence}]->(time)
RETURN count(*) AS fired
