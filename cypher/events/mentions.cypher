// Event mentions with their sentences and documents. One list costs less to send than many rows.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: id})-[:IN_SENTENCE]->(sentence)-[:IN_DOCUMENT]->(document)
// A map projection reads a node's properties in one pass.
WITH id, mention, document, sentence {.text, .index, .start} AS quote, document {.id, .title, .source, .exhibit} AS origin
WITH mention {
  .text, .start, .end, .page, .published, .factuality, .statement, .lemma, .pos, .label,
  scanned: mention.scanned IS NOT NULL,
  id: substring(id, size($scope)), event_class: mention.class,
  sentence: quote.index, exhibit: origin.exhibit,
  origin: CASE mention.clause WHEN 'user' THEN 'written' WHEN 'passage' THEN 'selected' ELSE 'extracted' END,
  quote: CASE mention.clause WHEN 'passage' THEN mention.text ELSE quote.text END,
  quote_start: CASE mention.clause WHEN 'passage' THEN mention.start ELSE quote.start END,
  document: origin.id, title: origin.title, source: origin.source,
  according_to: head([
    (mention)-[:HAS_PARTICIPANT {role: 'SOURCE'}]->(speaker)
    | coalesce(head([(speaker)-[:REFERS_TO]->(entity) | entity.name]), speaker.text)
  ]),
  copy_of: head(COLLECT {
    MATCH (document)-[:NEAR_COPY_OF]->(original)
    RETURN original.id ORDER BY original.date, original.kg_content
  })
} AS fields
RETURN collect(fields) AS mentions
