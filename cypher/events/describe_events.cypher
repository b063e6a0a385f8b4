// Gives events their factuality and participants, and the name and source of one mention.
// Where there are several, weigh_reports settles those two.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
CALL (event) {
  MATCH (event)-[old:INVOLVES]->()
  DELETE old
}
CALL (event) {
  // Of the facts, the latest report that knows the outcome decides; on the same day, a denial does.
  MATCH (event)<-[:MENTION_OF]-(mention)
  RETURN mention.factuality AS factuality, mention.statement AS name
  ORDER BY mention.clause <> 'passage' DESC, mention.clause = 'user' DESC, coalesce(mention.fact, true) DESC,
           factuality IN ['happened', 'denied'] DESC, coalesce(mention.published, '') DESC, factuality
  LIMIT 1
}
WITH event, name, factuality,
     [(event)<-[:MENTION_OF]-()<-[:CORRECTS]-(correction) | correction.kind] AS corrections
SET event.name = name,
    event.factuality = factuality,
    // What the user has corrected, she wants to see.
    event.fact = size(corrections) > 0 OR EXISTS {
      (event)<-[:MENTION_OF]-(mention) WHERE coalesce(mention.fact, true)
    },
    event.sources = toInteger(EXISTS {
      (event)<-[:MENTION_OF]-()-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document) WHERE document.by_user IS NULL
    }),
    event.corrected = CASE WHEN any(kind IN corrections WHERE NOT kind IN ['tag-event', 'accept-events']) THEN true END,
    event.edits = null, event.original = null,
    event.hidden = CASE WHEN 'hide-event' IN corrections THEN true END
// A hidden event involves nobody, which keeps it out of every timeline.
WITH event WHERE event.hidden IS NULL
MATCH (event)<-[:MENTION_OF]-()-[participant:HAS_PARTICIPANT]->()-[:REFERS_TO]->(entity)
WHERE participant.role <> 'SOURCE'
WITH event, entity, min(participant.role) AS role
CREATE (event)-[:INVOLVES {role: role}]->(entity)
