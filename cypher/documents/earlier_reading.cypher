// A document as it was read and annotated, and every id that its events have had.
MATCH (document:Document {kg_id: $id})
RETURN document.text AS text, document.annotations AS annotations, COLLECT {
  CALL (document) {
    MATCH (document)<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(named:EventMention) RETURN named
    UNION ALL
    MATCH (document)<-[:FORMERLY_IN]-(named) RETURN named
  }
  RETURN [substring(named.kg_id, size($scope)), named.start, named.end, coalesce(named.occasion, 0)]
} AS ids
