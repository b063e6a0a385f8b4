// A target's events, counted by their bounds. Targets are those of timeline/timeline.
CALL () {
  UNWIND $target.entities AS id
  MATCH (:Entity {kg_id: id})<-[:INVOLVES]-(event) RETURN event
  UNION
  UNWIND $target.events AS id
  MATCH (event:Event {kg_id: id}) RETURN event
}
WITH event
WHERE all(other IN $together WHERE event.kg_id IN other.events OR EXISTS {
  (event)-[:INVOLVES]->(entity) WHERE entity.kg_id IN other.entities
})
RETURN toString(event.earliest) AS earliest, toString(event.latest) AS latest, count(*) AS events,
       count(CASE event.factuality WHEN 'happened' THEN 1 END) AS happened
ORDER BY earliest, latest
