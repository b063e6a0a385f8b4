// An undated event that is told in one breath with a dated one presumably shares its date: "On
// Monday it closed the pit and sold the machines."
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
      -[:GOVERNED_BY]-(other)-[anchor:ANCHORED_AT]->(time)
WHERE NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
  AND mention.clause IN ['main', 'complement', 'adverbial'] AND other.clause IN ['main', 'complement']
  AND mention.factuality = other.factuality
  AND NOT coalesce(time.latest < mention.earliest OR time.earliest > mention.latest, false)
WITH mention, time, other ORDER BY abs(other.start - mention.start), other.start
WITH mention, head(collect(time)) AS time, head(collect(other.text)) AS evidence
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_same_sentence', basis: 'presumed', evidence: evidence}]->(time)
RETURN count(*) AS fired
