// Events, each with its mentions in the order of publication. One list costs less to send than many
// rows.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
WITH id, event, CASE WHEN event.fact THEN COLLECT {
  MATCH (event)<-[:MENTION_OF]-()<-[:CORRECTS]-(correction)
  RETURN DISTINCT correction ORDER BY correction.number DESC
} ELSE [] END AS made, CASE WHEN event.corrected THEN
  [(event)<-[:MENTION_OF]-(own {clause: 'user'}) | own]
ELSE [] END AS written
WITH event {
  id: id, .name, .date, .factuality, .basis, .sources, .time, fact: coalesce(event.fact, true),
  .original, added: size(written) > 0,
  accepted: size(written) > 0 OR any(correction IN made WHERE correction.kind = 'accept-events'),
  note: head([source IN made + written WHERE source.note IS NOT NULL | source.note]),
  tags: reduce(tags = [], source IN made + written | tags + coalesce(source.tags, [])),
  earliest: toString(event.earliest), latest: toString(event.latest),
  disputed: event.disputed IS NOT NULL, corrected: event.corrected IS NOT NULL,
  entities: COLLECT { MATCH (event)-[part:INVOLVES]->(entity) RETURN entity.name ORDER BY part.role, entity.name },
  mentions: COLLECT { MATCH (event)<-[:MENTION_OF]-(mention) RETURN mention.kg_id ORDER BY mention.position }
} AS fields
RETURN collect(fields) AS events
