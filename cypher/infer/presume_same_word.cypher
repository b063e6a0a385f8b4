// A word that comes back undated within forty sentences presumably names the event that it names
// in the lead or with a date: "the deal", "the flight". Not so verbs of saying, which are a new act
// each time.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})<-[:IN_DOCUMENT]-(sentence)<-[:IN_SENTENCE]-(mention:EventMention)
WHERE mention.class <> 'REPORTING'
OPTIONAL MATCH (mention)-[anchor:ANCHORED_AT]->(time)
WITH document, mention.lemma AS lemma,
     collect(CASE WHEN time IS NULL THEN [mention, sentence.index] END) AS undated,
     collect(CASE WHEN anchor.basis <> 'presumed' OR time IS NOT NULL AND sentence.index <= document.lead
                  THEN [mention, sentence.index, time] END) AS dated
UNWIND undated AS one
UNWIND [other IN dated WHERE abs(other[1] - one[1]) <= 40] AS other
WITH one[0] AS mention, other[0] AS same, other[2] AS time
WHERE (mention.pos = 'NOUN' OR mention.factuality = same.factuality AND NOT mention.aspect STARTS WITH 'PERFECTIVE')
  AND NOT coalesce(time.latest < mention.earliest OR time.earliest > mention.latest, false)
WITH mention, time, same ORDER BY abs(same.start - mention.start), same.start
WITH mention, head(collect(time)) AS time, head(collect(same.text)) AS evidence
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_same_word', basis: 'presumed', evidence: evidence}]->(time)
RETURN count(*) AS fired
