// A page of all the facts of one entity. The index has them in order, so no others are read.
RETURN COUNT { ()-[part:INVOLVES]->() WHERE part.kg_order STARTS WITH $entity } AS total, COLLECT {
  MATCH (event)-[part:INVOLVES]->() USING INDEX part:INVOLVES(kg_order) WHERE part.kg_order STARTS WITH $entity
  WITH event, part ORDER BY part.kg_order SKIP $offset LIMIT coalesce($limit, 2147483647)
  RETURN event {id: event.kg_id, .sources, .factuality, reports: null}
} AS events
