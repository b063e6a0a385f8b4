// An event that is told in one breath with a dated one presumably shares its date: "On Monday it
// closed the pit and sold the machines, leaving forty out of work."
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
      -[:GOVERNED_BY]->(governor)
WHERE mention.clause IN ['main', 'complement', 'adverbial']
  AND mention.tense IN ['PAST', 'PRESPART', 'INFINITIVE'] AND NOT mention.aspect STARTS WITH 'PERFECTIVE'
  AND NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
WITH DISTINCT mention, governor
MATCH (governor)-[:ANCHORED_AT]->(time)
WHERE NOT coalesce(time.latest < mention.earliest OR time.earliest > mention.latest, false)
WITH mention, head(collect(time)) AS time, head(collect(governor.text)) AS evidence
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_governed', basis: 'presumed', evidence: evidence}]->(time)
RETURN count(*) AS fired
