// One round of narrowing: each of these mentions takes the tightest bounds that its neighbours
// offer, and notes by which link. If no day would be left, it is marked as a contradiction instead,
// and from then on neither takes nor offers. Returns the mentions for the next round, and the
// documents with a new mark.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: id})-[link:TLINK]-(other)
WHERE link.confidence >= $trusted AND link.in_cycle IS NULL
  AND (other.earliest IS NOT NULL OR other.latest IS NOT NULL)
  AND mention.contradiction IS NULL AND other.contradiction IS NULL
  AND NOT EXISTS { (mention)-[:ANCHORED_AT {basis: 'user'}]->() }
WITH mention, link, other, $meanings[link.type][toString(startNode(link) = mention)] AS meaning
// The day of writing is a limit only for news: that a history came out in 2019 tells nobody anything.
WHERE link.origin = 'given' OR other.creation IS NULL OR meaning.apart AND coalesce(other.is_news, true)
// "After 2011" excludes all of 2011. A single day has hours before and after any event.
WITH *, meaning.apart AND coalesce(other.exact AND other.earliest < other.latest, false) AS excluded
WITH mention,
     max(CASE WHEN meaning.floor AND other.earliest IS NOT NULL THEN
       [CASE WHEN excluded THEN other.latest + duration('P1D') ELSE other.earliest END, other.kg_id, link.type]
     END) AS floor,
     min(CASE WHEN meaning.ceiling AND other.latest IS NOT NULL THEN
       [CASE WHEN excluded THEN other.earliest - duration('P1D') ELSE other.latest END, other.kg_id, link.type]
     END) AS ceiling
WITH mention, floor, ceiling,
     coalesce(floor[0] > mention.earliest, floor IS NOT NULL) AS raised,
     coalesce(ceiling[0] < mention.latest, ceiling IS NOT NULL) AS lowered
WHERE raised OR lowered
WITH mention, {
  earliest: CASE WHEN raised THEN floor[0] ELSE mention.earliest END,
  earliest_via: CASE WHEN raised THEN [part IN floor[1..] | toString(part)] ELSE mention.earliest_via END,
  latest: CASE WHEN lowered THEN ceiling[0] ELSE mention.latest END,
  latest_via: CASE WHEN lowered THEN [part IN ceiling[1..] | toString(part)] ELSE mention.latest_via END
} AS narrowed
WITH mention, narrowed, coalesce(narrowed.earliest > narrowed.latest, false) AS empty
SET mention += CASE WHEN empty THEN {contradiction: $stage} ELSE narrowed END
WITH mention, empty
OPTIONAL MATCH (mention)-[link:TLINK]-(next:EventMention)
WHERE NOT empty AND link.confidence >= $trusted
RETURN collect(DISTINCT next.kg_id) AS mentions,
       collect(DISTINCT CASE WHEN empty THEN
         head([(mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document) | document.kg_id])
       END) AS contradicted
