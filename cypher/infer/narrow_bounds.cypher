// One round of narrowing: each of these mentions takes the tightest bounds that its neighbours
// offer. If no day would be left, it is marked as a contradiction instead, and from then on neither
// takes nor offers. Returns the mentions for the next round, and the documents with a new mark.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: id})-[link:TLINK]-(other)
WHERE link.confidence >= $trusted AND link.in_cycle IS NULL
  AND (other.earliest IS NOT NULL OR other.latest IS NOT NULL)
  AND mention.contradiction IS NULL AND other.contradiction IS NULL
  AND (link.origin = 'given' OR other.creation IS NULL OR link.type = 'BEFORE')
  AND NOT EXISTS { (mention)-[:ANCHORED_AT {basis: 'user'}]->() }
WITH mention, other, link.type AS type, startNode(link) = mention AS outgoing,
     link.type IN ['BEFORE', 'IBEFORE'] AS ordered,
     // "After 2011" excludes all of 2011. A single day has hours before and after any event.
     coalesce(other.exact AND other.earliest < other.latest, false) AS excluded
WITH mention,
     max(CASE
       WHEN ordered AND outgoing THEN null
       WHEN ordered AND excluded THEN other.latest + duration('P1D')
       WHEN ordered OR outgoing OR type IN ['SIMULTANEOUS', 'IDENTITY', 'BEGINS'] THEN other.earliest
     END) AS floor,
     min(CASE
       WHEN ordered AND NOT outgoing THEN null
       WHEN ordered AND excluded THEN other.earliest - duration('P1D')
       WHEN outgoing OR type IN ['SIMULTANEOUS', 'IDENTITY', 'ENDS'] THEN other.latest
     END) AS ceiling
WITH mention, floor, ceiling,
     coalesce(floor > mention.earliest, floor IS NOT NULL) AS raised,
     coalesce(ceiling < mention.latest, ceiling IS NOT NULL) AS lowered
WHERE raised OR lowered
WITH mention,
     CASE WHEN raised THEN floor ELSE mention.earliest END AS earliest,
     CASE WHEN lowered THEN ceiling ELSE mention.latest END AS latest
WITH mention, earliest, latest, coalesce(earliest > latest, false) AS empty
SET mention += CASE WHEN empty THEN {contradiction: $stage} ELSE {earliest: earliest, latest: latest} END
WITH mention, empty
OPTIONAL MATCH (mention)-[link:TLINK]-(next:EventMention)
WHERE NOT empty AND link.confidence >= $trusted
RETURN collect(DISTINCT next.kg_id) AS mentions,
       collect(DISTINCT CASE WHEN empty THEN
         head([(mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document) | document.kg_id])
       END) AS contradicted
