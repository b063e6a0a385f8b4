// What bears on how much each of these events matters.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})<-[:MENTION_OF]-(mention)
WITH event, max(coalesce(mention.weight, 0.5)) AS weight, collect(DISTINCT mention.published) AS published,
     collect(DISTINCT mention.document_key) AS documents
RETURN collect(event {
  id: event.kg_id, .name, .date, .basis, .factuality, .sources,
  weight: weight, published: published, documents: documents,
  central: EXISTS {
    (event)-[part:INVOLVES]->(entity)
    WHERE part.role IN ['ARG0', 'ARG1'] AND (size($entities) = 0 OR entity.kg_id IN $entities)
  }
}) AS standings
