// How a document was annotated, and every id that its events have had; no row if its text differs.
MATCH (document:Document {kg_id: $id}) WHERE document.text = $text
RETURN document.annotations AS annotations, COLLECT {
  CALL (document) {
    MATCH (document)<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(named:EventMention) RETURN named
    UNION ALL
    MATCH (document)<-[:FORMERLY_IN]-(named) RETURN named
  }
  RETURN [substring(named.kg_id, size($scope)), named.start, named.end, coalesce(named.occasion, 0)]
} AS ids
