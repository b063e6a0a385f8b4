// What a report tells as news presumably happened on its day: its lead, what is said or is going
// on, and its plain past sentences. Background does not: perfect tenses, relative clauses, the facts
// of a life, and the sentence after one about another time.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})-[occasion:REPORTS_ON]->(time)
MATCH (document)<-[:IN_DOCUMENT]-(sentence {kind: 'body'})<-[:IN_SENTENCE]-(mention:EventMention)
WHERE mention.published = document.date AND NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
  AND NOT coalesce(time.latest < mention.earliest OR time.earliest > mention.latest, false)
  AND NOT (mention.tense = 'PAST' AND mention.aspect STARTS WITH 'PERFECTIVE')
  AND NOT mention.lemma IN ['bear', 'found', 'establish', 'incorporate', 'graduate', 'grow up', 'marry']
  // A time that could not be resolved, or that lies far off, is still not the day of the news.
  AND NOT EXISTS {
    (mention)-[link:TLINK]-(other:TimeMention)
    WHERE link.confidence >= $likely AND other.creation IS NULL AND other.type = 'DATE'
      AND other.value <> 'PRESENT_REF'
      AND NOT coalesce(other.earliest <= time.latest AND time.earliest <= other.latest, false)
  }
  AND CASE
    WHEN mention.tense = 'PRESENT' AND mention.clause IN ['main', 'reported']
      AND (mention.aspect = 'PROGRESSIVE' OR mention.aspect = 'NONE' AND mention.class = 'REPORTING')
      THEN true
    WHEN occasion.history THEN false
    WHEN sentence.index = document.lead THEN mention.clause <> 'relative'
    WHEN mention.clause <> 'main' OR mention.tense <> 'PAST' OR sentence.index > 60 THEN false
    WHEN mention.class = 'REPORTING' THEN true
    ELSE NOT toLower(sentence.text) =~ '(?s).*\\b(previously|originally|formerly|in the past)\\b.*'
      AND NOT EXISTS {
        (sentence)<-[:NEXT]-()<-[:IN_SENTENCE]-(:EventMention {clause: 'main', tense: 'PAST'})
        -[:ANCHORED_AT]->(before)
        WHERE before.latest < time.earliest
      }
  END
WITH collect([mention, time]) AS news
UNWIND news AS pair
WITH pair[0] AS mention, pair[1] AS time
CREATE (mention)-[:ANCHORED_AT {rule: 'presume_news', basis: 'presumed'}]->(time)
RETURN count(*) AS fired
