// An event that no link dates presumably has the time that the annotator chose for it, if its bounds
// allow that.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
      -[choice:HANGS_ON]->(chosen:TimeMention)-[:DENOTES]->(time)
WHERE NOT EXISTS { (mention)-[:ANCHORED_AT]->() }
  AND NOT coalesce(time.latest < mention.earliest OR time.earliest > mention.latest, false)
CREATE (mention)-[:ANCHORED_AT {
  rule: 'presume_by_' + choice.cue, basis: 'presumed', evidence: chosen.text,
  confidence: choice.confidence, clock: chosen.clock
}]->(time)
RETURN count(*) AS fired
