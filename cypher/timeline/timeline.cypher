// The events that pass the filters, in order of date. `$target` is some entities, some events, or
// with null the whole collection; an event must be of each of `$also` too. A null filter lets all
// pass.
CALL () {
  UNWIND $target.entities AS id
  MATCH (:Entity {kg_id: id})<-[:INVOLVES]-(event) RETURN event
  UNION
  UNWIND $target.events AS id
  MATCH (event:Event {kg_id: id}) RETURN event
  UNION
  UNWIND CASE WHEN $target IS NULL THEN [$scope] END AS scope
  MATCH (event:Event) WHERE event.kg_id STARTS WITH scope RETURN event
}
WITH event
WHERE event.hidden IS NULL AND ($all OR coalesce(event.fact, true))
  AND ($start IS NULL OR coalesce(event.latest, event.earliest) >= $start)
  AND ($end IS NULL OR coalesce(event.earliest, event.latest) <= $end)
  AND (coalesce($start, $end) IS NULL OR NOT event.position STARTS WITH '~'
       OR event.earliest IS NOT NULL AND event.latest IS NOT NULL)
  AND ($basis IS NULL OR event.basis IN $basis)
  AND ($tag IS NULL OR EXISTS {
    MATCH (event)<-[:MENTION_OF]-()<-[:CORRECTS*0..1]-(source)
    WHERE any(tag IN source.tags WHERE toLower(tag) = toLower($tag))
  })
  AND ($accepted IS NULL OR $accepted = EXISTS {
    MATCH (event)<-[:MENTION_OF]-(mention)
    WHERE mention.clause = 'user' OR EXISTS { (mention)<-[:CORRECTS]-({kind: 'accept-events'}) }
  })
  AND all(other IN $also WHERE event.kg_id IN other.events OR EXISTS {
    (event)-[:INVOLVES]->(entity) WHERE entity.kg_id IN other.entities
  })
  AND ($word IS NULL OR EXISTS {
    MATCH (event)<-[:MENTION_OF]-(mention)-[:IN_SENTENCE]->(sentence)
    WHERE ($reported_by IS NULL OR left(mention.published + '-99-99', 10) <= $reported_by)
      AND (mention.lemma = $word OR toLower(sentence.text) CONTAINS $word)
  })
CALL (event) {
  WITH * WHERE $reported_by IS NULL
  RETURN event.sources AS sources, event.factuality AS factuality, null AS reports
  UNION ALL
  // What the reports said that were out by then, as events/describe_events has it for all of them.
  WITH * WHERE $reported_by IS NOT NULL
  MATCH (event)<-[:MENTION_OF]-(mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document)
  WHERE left(mention.published + '-99-99', 10) <= $reported_by
  WITH mention, document
  ORDER BY mention.factuality IN ['happened', 'denied'] DESC, mention.published DESC, mention.factuality
  WITH collect(DISTINCT document) AS documents, collect(mention) AS reports WHERE size(reports) > 0
  RETURN size([document IN documents WHERE NOT EXISTS {
           (document)-[:NEAR_COPY_OF]->(original) WHERE original IN documents
         }]) AS sources,
         CASE WHEN 'factuality' IN event.edits THEN event.factuality ELSE reports[0].factuality END AS factuality,
         [report IN reports | report.kg_id] AS reports
}
WITH event, sources, factuality, reports
WHERE ($min_sources <= 1 OR sources >= $min_sources)
  AND ($factuality IS NULL OR factuality IN $factuality)
WITH {id: event.kg_id, sources: sources, factuality: factuality, reports: reports} AS row
ORDER BY event.position
WITH collect(row) AS rows
RETURN size(rows) AS total, rows[$offset..coalesce($offset + $limit, size(rows))] AS events
