// The ids of a target's events that pass the filters, in order of date. A target is some entities
// or, for a phrase, some events. A null filter lets all pass.
CALL () {
  UNWIND $target.entities AS id
  MATCH (:Entity {kg_id: id})<-[:INVOLVES]-(event) RETURN event
  UNION
  UNWIND $target.events AS id
  MATCH (event:Event {kg_id: id}) RETURN event
}
WITH event
WHERE ($start IS NULL OR coalesce(event.latest, event.earliest) >= $start)
  AND ($end IS NULL OR coalesce(event.earliest, event.latest) <= $end)
  AND (coalesce($start, $end) IS NULL OR NOT event.position STARTS WITH '~'
       OR event.earliest IS NOT NULL AND event.latest IS NOT NULL)
  AND ($factuality IS NULL OR event.factuality IN $factuality)
  AND ($min_sources <= 1 OR event.sources >= $min_sources)
  AND all(other IN $together WHERE event.kg_id IN other.events OR EXISTS {
    (event)-[:INVOLVES]->(entity) WHERE entity.kg_id IN other.entities
  })
  AND ($word IS NULL AND $reported_by IS NULL OR EXISTS {
    MATCH (event)<-[:MENTION_OF]-(mention)-[:IN_SENTENCE]->(sentence)
    WHERE ($reported_by IS NULL OR left(mention.published + '-99-99', 10) <= $reported_by)
      AND ($word IS NULL OR mention.lemma = $word OR toLower(sentence.text) CONTAINS $word)
  })
WITH event ORDER BY CASE WHEN $top IS NOT NULL THEN -event.sources END,
                    CASE WHEN $top IS NOT NULL THEN -COUNT { (event)<-[:MENTION_OF]-() } END,
                    event.position
WITH collect(event) AS events
WITH CASE WHEN $top IS NULL THEN events ELSE COLLECT {
  UNWIND events[..$top] AS event RETURN event ORDER BY event.position
} END AS events
RETURN size(events) AS total,
       [event IN events[$offset..coalesce($offset + $limit, size(events))] | event.kg_id] AS events
