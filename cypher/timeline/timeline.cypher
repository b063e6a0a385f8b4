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
  UNWIND CASE WHEN $target IS NULL AND $all THEN [$scope] END AS scope
  MATCH (event:Event) WHERE event.kg_id STARTS WITH scope RETURN event
  UNION
  UNWIND CASE WHEN $target IS NULL THEN [$scope] END AS scope
  MATCH (event:Event) WHERE event.kg_order STARTS WITH scope RETURN event
}
WITH event
WHERE event.hidden IS NULL AND ($all OR event.fact)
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
// What the reports said that were out by then, as events/describe_events has it for all of them.
WITH event, CASE WHEN $reported_by IS NOT NULL THEN head(COLLECT {
  MATCH (event)<-[:MENTION_OF]-(mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document)
  WHERE left(mention.published + '-99-99', 10) <= $reported_by
  WITH mention, document
  ORDER BY mention.factuality IN ['happened', 'denied'] DESC, mention.published DESC, mention.factuality
  WITH collect(DISTINCT document) AS documents, collect(mention) AS reports WHERE size(reports) > 0
  RETURN {
    sources: size([document IN documents WHERE NOT EXISTS {
      (document)-[:NEAR_COPY_OF]->(original) WHERE original IN documents
    }]),
    factuality: CASE WHEN 'factuality' IN event.edits THEN event.factuality ELSE reports[0].factuality END,
    reports: [report IN reports | report.kg_id]
  }
}) END AS known
WHERE ($reported_by IS NULL OR known IS NOT NULL)
  AND ($min_sources <= 1 OR coalesce(known.sources, event.sources) >= $min_sources)
  AND ($factuality IS NULL OR coalesce(known.factuality, event.factuality) IN $factuality)
WITH collect(event) AS events, collect([known]) AS knowns
// With a limit, Neo4j keeps only the page's events in order, and reads the rest of no others.
CALL (events, knowns) {
  UNWIND range(0, size(events) - 1) AS place
  WITH place, events[place] AS event
  ORDER BY event.position SKIP $offset LIMIT coalesce($limit, 2147483647)
  WITH event, knowns[place][0] AS known
  RETURN collect({
    id: event.kg_id, sources: coalesce(known.sources, event.sources),
    factuality: coalesce(known.factuality, event.factuality), reports: known.reports
  }) AS page
}
RETURN size(events) AS total, page AS events
