// An undated event presumably takes a date that stands near it in its sentence, if the tense fits
// and no link puts it before or after that date.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-(sentence)<-[:IN_SENTENCE]-(near:TimeMention)
WHERE EXISTS { (near)-[:DENOTES]->() }
MATCH (sentence)<-[:IN_SENTENCE]-(mention:EventMention)
WITH mention, near, abs(near.start - mention.start) AS distance, date(mention.published) AS published
WHERE distance < 80 AND NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
  AND NOT coalesce(near.latest < mention.earliest OR near.earliest > mention.latest, false)
  AND NOT EXISTS { (mention)-[link:TLINK]-(near) WHERE link.confidence >= $likely }
  // In "the ship, built in 1990, sank" the date stays in its clause, and none enters it.
  AND (mention.clause <> 'relative' OR 0 < near.start - mention.start < 40 AND NOT EXISTS {
    (mention)-[:GOVERNED_BY]->()-[link:TLINK]-(near) WHERE link.confidence >= $likely
  })
  AND NOT EXISTS {
    (near)-[link:TLINK]-(owner:EventMention {clause: 'relative'})
    WHERE link.confidence >= $likely AND NOT EXISTS { (mention)-[:GOVERNED_BY]->(owner) }
  }
  AND coalesce(CASE
    WHEN mention.factuality = 'planned' THEN near.latest >= published
    WHEN mention.tense = 'PRESENT' AND mention.aspect = 'NONE' THEN false
    WHEN mention.tense = 'PRESENT' THEN near.latest >= published
    // "She said that it closed in May" does not date the saying.
    WHEN mention.class = 'REPORTING' AND mention.clause <> 'nominal'
      THEN near.earliest >= published - duration('P7D') AND near.latest <= published
    WHEN mention.tense = 'PAST' THEN near.earliest <= published
  END, true)
WITH mention, near ORDER BY distance, near.start
WITH mention, head(collect(near)) AS near
MATCH (near)-[:DENOTES]->(time)
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_nearby_time', basis: 'presumed', evidence: near.text}]->(time)
RETURN count(*) AS fired
