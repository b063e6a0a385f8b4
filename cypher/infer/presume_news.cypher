// News is presumably of the day of publication.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})<-[:DATE_OF]-(written)
MATCH (document)<-[:IN_DOCUMENT]-(sentence {kind: 'body'})<-[:IN_SENTENCE]-(mention:EventMention {published: written.value})
WHERE NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
  AND (mention.tense = 'PRESENT' OR sentence.index <= 3 OR mention.class = 'REPORTING')
  AND NOT coalesce(written.latest < mention.earliest OR written.earliest > mention.latest, false)
MERGE (time:Time {kg_id: $scope + written.time})
  ON CREATE SET time.name = written.value, time.value = written.value, time.date = written.date,
                time.collection = $collection, time.earliest = written.earliest, time.latest = written.latest
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_news', basis: 'presumed'}]->(time)
RETURN count(*) AS fired
