// A page of all the collection's facts. The index has them in order, so no others are read.
RETURN COUNT { (event:Event) WHERE event.kg_order STARTS WITH $scope } AS total, COLLECT {
  MATCH (event:Event) USING INDEX event:Event(kg_order) WHERE event.kg_order STARTS WITH $scope
  WITH event ORDER BY event.kg_order SKIP $offset LIMIT coalesce($limit, 2147483647)
  RETURN event {id: event.kg_id, .sources, .factuality, reports: null}
} AS events
