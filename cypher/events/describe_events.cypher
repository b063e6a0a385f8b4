// Gives events their name, factuality, number of independent sources, and participants.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
CALL (event) {
  MATCH (event)-[old:INVOLVES]->()
  DELETE old
}
CALL (event) {
  // The latest report that knows the outcome decides; on the same day, a denial does.
  MATCH (event)<-[:MENTION_OF]-(mention)
  RETURN mention.factuality AS factuality
  ORDER BY mention.clause <> 'passage' DESC, mention.clause = 'user' DESC,
           factuality IN ['happened', 'denied'] DESC, coalesce(mention.published, '') DESC, factuality
  LIMIT 1
}
CALL (event, factuality) {
  MATCH (event)<-[:MENTION_OF]-(mention {factuality: factuality})
  RETURN mention.statement AS name
  ORDER BY mention.clause = 'user' DESC, coalesce(mention.fact, true) DESC,
           mention.clarity DESC, mention.published, mention.kg_id
  LIMIT 1
}
CALL (event) {
  MATCH (event)<-[:MENTION_OF]-()-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document)
  WHERE document.by_user IS NULL
  RETURN collect(DISTINCT document) AS documents
}
WITH event, name, factuality, documents,
     [(event)<-[:MENTION_OF]-()<-[:CORRECTS]-(correction) | correction.kind] AS corrections
SET event.name = name,
    event.factuality = factuality,
    // What the user has corrected, she wants to see.
    event.fact = size(corrections) > 0 OR EXISTS {
      (event)<-[:MENTION_OF]-(mention) WHERE coalesce(mention.fact, true)
    },
    event.sources = size([document IN documents WHERE NOT EXISTS {
      (document)-[:NEAR_COPY_OF]->(original) WHERE original IN documents
    }]),
    event.corrected = CASE WHEN any(kind IN corrections WHERE NOT kind IN ['tag-event', 'accept-events']) THEN true END,
    event.edits = null, event.original = null,
    event.hidden = CASE WHEN 'hide-event' IN corrections THEN true END
// A hidden event involves nobody, which keeps it out of every timeline.
WITH event WHERE event.hidden IS NULL
MATCH (event)<-[:MENTION_OF]-()-[participant:HAS_PARTICIPANT]->()-[:REFERS_TO]->(entity)
WHERE participant.role <> 'SOURCE'
WITH event, entity, min(participant.role) AS role
CREATE (event)-[:INVOLVES {role: role}]->(entity)
