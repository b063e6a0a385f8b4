// Sets the reports of an event side by side, if it has several: which statement most of them
// support, how many are independent, and what they dispute. Dating finds the disputed dates.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
WHERE COUNT { (event)<-[:MENTION_OF]-() } > 1
CALL (event) {
  MATCH (event)<-[:MENTION_OF]-(mention)-[:IN_SENTENCE]->(sentence)-[:IN_DOCUMENT]->(document)
  WHERE document.by_user IS NULL
  WITH mention, document, replace(sentence.text, '\n', ' ') AS quote ORDER BY mention.position
  // A long sentence that another document has word for word was copied; a short one may be chance.
  WITH quote, collect(document) AS holders
  WITH collect(holders) AS every, collect(CASE WHEN size(quote) < 80 THEN holders ELSE holders[..1] END) AS own
  RETURN COLLECT { UNWIND every AS holders UNWIND holders AS document RETURN DISTINCT document } AS documents,
         COLLECT { UNWIND own AS holders UNWIND holders AS document RETURN DISTINCT document } AS authors
}
CALL (event, documents) {
  // A word counts for a statement if over a third of the other reports have it, and else against.
  MATCH (event)<-[:MENTION_OF]-(mention)
  UNWIND ['verb ' + coalesce(mention.lemma, '')]
         + split(toLower(replace(replace(mention.statement, '[', ''), ']', '')), ' ') AS word
  WITH word, collect(DISTINCT mention) AS users, count(DISTINCT mention.document_key) AS reports
  UNWIND users AS mention
  WITH mention, sum(CASE WHEN size(documents) > 1 AND (size(word) > 3 OR word =~ '.*[0-9].*')
                         THEN 3 * (reports - 1) - (size(documents) - 1) ELSE 0 END) AS support
  WHERE mention.factuality = event.factuality
  RETURN mention.statement AS name
  ORDER BY mention.clause = 'user' DESC, mention.clause = 'passage',
           coalesce(mention.fact, true) DESC, mention.pos = 'VERB' DESC,
           EXISTS { (mention)-[:IN_SENTENCE]->({kind: 'headline'}) },
           support DESC, mention.clarity DESC, mention.position
  LIMIT 1
}
CALL (event) {
  MATCH (event)<-[:MENTION_OF]-(mention {factuality: event.factuality})
  UNWIND range(0, coalesce(size(mention.figures), 0) - 1) AS place
  WITH mention.figure_units[place] AS unit,
       max(mention.figure_lows[place]) AS low, min(mention.figure_highs[place]) AS high
  RETURN collect(CASE WHEN low > high THEN unit END) AS units
}
WITH event, name, documents, authors, units,
     [(event)<-[:MENTION_OF]-(mention) WHERE NOT mention.clause IN ['user', 'passage']
      AND (mention.pos <> 'NOUN' OR coalesce(mention.fact, true)) | mention.factuality] AS claims
WITH *, CASE WHEN 'happened' IN claims AND 'denied' IN claims THEN ['factuality'] ELSE [] END
        + CASE WHEN size(units) > 0 THEN ['figures'] ELSE [] END AS disputes,
     size([document IN authors WHERE NOT EXISTS {
       (document)-[:NEAR_COPY_OF]->(original) WHERE original IN documents
     }]) AS sources
SET event.name = name,
    event.sources = CASE WHEN sources > 0 THEN sources ELSE event.sources END,
    event.disputes = CASE WHEN size(disputes) > 0 THEN disputes END
