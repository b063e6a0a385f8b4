// Event mentions with their sentences and documents. One list costs less to send than many rows.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: id})-[:IN_SENTENCE]->(sentence)-[:IN_DOCUMENT]->(document)
WITH {
  id: substring(id, size($scope)), text: mention.text, start: mention.start, end: mention.end,
  page: mention.page, published: mention.published, factuality: mention.factuality,
  statement: mention.statement, lemma: mention.lemma, pos: mention.pos, event_class: mention.class,
  quote: sentence.text, sentence: sentence.index, quote_start: sentence.start,
  document: document.id, title: document.title, source: document.source,
  according_to: head([
    (mention)-[:HAS_PARTICIPANT {role: 'SOURCE'}]->(speaker)
    | coalesce(head([(speaker)-[:REFERS_TO]->(entity) | entity.name]), speaker.text)
  ]),
  copy_of: head(COLLECT {
    MATCH (document)-[:NEAR_COPY_OF]->(original)
    RETURN original.id ORDER BY original.date, original.content
  })
} AS fields
RETURN collect(fields) AS mentions
