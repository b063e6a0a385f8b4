// For each row of a timeline, the report that it is to be told by, and the part that the entities
// have there. It is from the documents asked for, has the entities in it and the row's factuality.
UNWIND $rows AS row
MATCH (event:Event {kg_id: row.id})
CALL (event, row) {
  MATCH (event)<-[:MENTION_OF]-(mention)-[:IN_SENTENCE]->(sentence)
  WHERE row.reports IS NULL OR mention.kg_id IN row.reports
  WITH mention, sentence, COLLECT {
    MATCH (mention)-[part:HAS_PARTICIPANT]->(party)-[:REFERS_TO]->(entity)
    WHERE part.role <> 'SOURCE' AND entity.kg_id IN $entities
    RETURN {role: part.role, written: sentence.start <= party.start < sentence.end} ORDER BY part.role
  } AS parts
  RETURN mention.kg_id AS telling, mention.statement AS statement, mention.factuality AS factuality,
         mention.clause AS clause, parts[0].role AS role
  ORDER BY $documents IS NOT NULL AND EXISTS {
             (sentence)-[:IN_DOCUMENT]->(document) WHERE document.kg_id IN $documents
           } DESC,
           clause <> 'user' DESC, size(parts) > 0 DESC,
           // A later report leaves alone the words that the user has accepted.
           EXISTS { (mention)<-[:CORRECTS]-({kind: 'accept-events'}) } DESC,
           mention.factuality = row.factuality DESC,
           coalesce(mention.fact, true) DESC, any(part IN parts WHERE part.written) DESC,
           mention.statement = event.name DESC, mention.clarity DESC, mention.position
  LIMIT 1
}
RETURN collect({
  event: row.id, mention: telling, role: role,
  name: CASE WHEN 'name' IN event.edits OR clause = 'passage' THEN event.name ELSE statement END,
  factuality: CASE WHEN 'factuality' IN event.edits OR clause = 'passage' THEN event.factuality ELSE factuality END
}) AS tellings
