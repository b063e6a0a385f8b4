// Dates events from their mentions. Returns the times that they leave.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})<-[:MENTION_OF]-(mention)
WITH event, max(mention.earliest) AS floor, min(mention.latest) AS ceiling,
     min(coalesce(mention.story, mention.position)) AS first
WITH event, floor, ceiling, first, coalesce(floor > ceiling, false) AS torn
// The best anchor within the bounds: the user's, then what words give, the finest first. In a
// dispute it is the side with most sources. Of presumptions, the first report's counts.
OPTIONAL CALL (event, floor, ceiling, torn) {
  MATCH (event)<-[:MENTION_OF]-(mention)-[anchor:ANCHORED_AT]->(time)
  WHERE torn OR NOT coalesce(time.latest < floor OR time.earliest > ceiling, false)
  WITH time, anchor, mention, {user: 0, stated: 1, inferred: 1, presumed: 2}[anchor.basis] AS rank,
       CASE WHEN torn AND (time.latest < floor OR time.earliest > ceiling) THEN head(COLLECT {
         MATCH (mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document)
         WHERE NOT EXISTS {
           (document)-[:NEAR_COPY_OF]->()<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-()-[:MENTION_OF]->(event)
         }
         RETURN document
       }) END AS source
  WITH time, rank, max(anchor.basis) AS basis, count(DISTINCT source) AS sources, count(*) AS reports,
       min(mention.position) AS position, count(anchor.earliest) + count(anchor.latest) > 0 AS binding,
       min(CASE WHEN anchor.clock IS NOT NULL THEN [mention.position, anchor.clock] END)[1] AS clock,
       min([mention.position, anchor.after_clock])[1] AS after_clock
  RETURN time, basis, binding, clock, after_clock
  ORDER BY rank, CASE WHEN rank < 2 THEN [-sources, duration.inDays(time.earliest, time.latest).days, -reports] END,
           position
  LIMIT 1
}
// Where the sources disagree, the bounds hold every reading.
WITH event, first, time, basis, binding, clock, after_clock, torn,
     CASE WHEN torn THEN CASE WHEN time.earliest < ceiling THEN time.earliest ELSE ceiling END ELSE floor END AS earliest,
     CASE WHEN torn THEN CASE WHEN time.latest > floor THEN time.latest ELSE floor END ELSE ceiling END AS latest
WITH *, head([size IN [10, 7, 4] WHERE left(toString(earliest), size) = left(toString(latest), size)
              | left(toString(earliest), size)]) AS span
// Close bounds say more than a presumption does, and bounds of one day more than a vaguer anchor.
WITH *, time IS NULL OR coalesce(basis = 'presumed' AND NOT torn
                                 AND 1 < duration.inDays(earliest, latest).days <= 31, false)
                     OR coalesce(size(span) = 10 AND size(coalesce(time.date, '')) < 10, false) AS by_bounds
WITH *, by_bounds OR binding OR torn AS bounded
WITH *, CASE WHEN NOT by_bounds AND time.earliest = time.latest THEN clock END AS day_clock,
     [kind IN coalesce(event.disputes, []) WHERE kind <> 'dates'] + CASE WHEN torn THEN ['dates'] ELSE [] END AS disputes
SET event.disputes = CASE WHEN size(disputes) > 0 THEN disputes END,
    event.disputed = CASE WHEN size(disputes) > 0 THEN true END,
    // A presumed time of day is good for the order, and not to be shown.
    event.time = CASE WHEN basis <> 'presumed' THEN day_clock END,
    event.date = CASE WHEN by_bounds THEN span ELSE time.date END,
    event.basis = CASE WHEN NOT by_bounds THEN basis WHEN coalesce(earliest, latest) IS NOT NULL THEN 'inferred' END,
    event.earliest = CASE WHEN bounded OR earliest > time.earliest THEN earliest ELSE time.earliest END,
    event.latest = CASE WHEN bounded OR latest < time.latest THEN latest ELSE time.latest END
// A year sorts before its months, a month before its days, and undated events last.
SET event.position = CASE
      WHEN size(event.date) = 10 THEN event.date + '~' + coalesce(day_clock, after_clock, '')
      WHEN event.date IS NOT NULL OR NOT by_bounds THEN toString(coalesce(event.earliest, time.earliest))
      ELSE '~' + coalesce(toString(event.latest), toString(event.earliest), '~')
    END + ' ' + first
WITH event, by_bounds, span, time, [(event)-[:OCCURRED_AT]->(old) | old.kg_id] AS old_times
CALL (event) {
  MATCH (event)-[old:OCCURRED_AT]->()
  DELETE old
}
CALL (event, by_bounds, time) {
  WITH * WHERE NOT by_bounds
  CREATE (event)-[:OCCURRED_AT]->(time)
}
CALL (event, by_bounds, span) {
  WITH * WHERE by_bounds AND span IS NOT NULL
  MERGE (inferred:Time {kg_id: $scope + span})
    ON CREATE SET inferred.name = span, inferred.value = span, inferred.date = span,
                  inferred.collection = $collection, inferred.earliest = date(span),
                  inferred.latest = date(span) + duration(CASE size(span) WHEN 4 THEN 'P1Y' WHEN 7 THEN 'P1M' ELSE 'P1D' END)
                                    - duration('P1D')
  CREATE (event)-[:OCCURRED_AT]->(inferred)
}
UNWIND old_times AS old_time
RETURN collect(DISTINCT old_time) AS times
