// Events, each with its mentions in the order of publication. One list costs less to send than many
// rows.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
WITH event {
  id: id, .name, .date, .factuality, .basis, .sources, .time, fact: coalesce(event.fact, true),
  earliest: toString(event.earliest), latest: toString(event.latest),
  disputed: event.disputed IS NOT NULL, corrected: event.corrected IS NOT NULL,
  entities: COLLECT { MATCH (event)-[part:INVOLVES]->(entity) RETURN entity.name ORDER BY part.role, entity.name },
  mentions: COLLECT { MATCH (event)<-[:MENTION_OF]-(mention) RETURN mention.kg_id ORDER BY mention.position }
} AS fields
RETURN collect(fields) AS events
