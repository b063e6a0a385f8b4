// A speech takes its occasion's date: an undated "she said" has the day on which somebody last
// spoke in the sentences before it.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-(earlier)<-[:IN_SENTENCE]-(occasion:EventMention)
WITH DISTINCT earlier, occasion
MATCH (occasion)-[anchor:ANCHORED_AT]->(time)
WHERE anchor.basis <> 'presumed' AND time.earliest = time.latest AND occasion.factuality = 'happened'
  AND NOT occasion.quoted
  AND (occasion.class = 'REPORTING' OR occasion.lemma IN [
    'speak', 'speech', 'address', 'testify', 'testimony', 'interview', 'hearing', 'conference', 'statement'
  ])
WITH DISTINCT earlier, occasion, time
MATCH (earlier)-[:NEXT]->{0,4}()<-[:IN_SENTENCE]-(mention:EventMention {class: 'REPORTING', clause: 'main'})
WHERE mention.tense = 'PAST' AND mention.aspect = 'NONE'
  AND NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
  AND NOT coalesce(time.latest < mention.earliest OR time.earliest > mention.latest, false)
WITH mention, time, occasion ORDER BY occasion.start DESC
WITH mention, head(collect(time)) AS time, head(collect(occasion.text)) AS evidence
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_occasion', basis: 'presumed', evidence: evidence}]->(time)
RETURN count(*) AS fired
