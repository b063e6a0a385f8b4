// Events, each with its mentions in the order of publication.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
RETURN id, event.name AS name, event.date AS date, toString(event.earliest) AS earliest,
       toString(event.latest) AS latest, event.factuality AS factuality, event.basis AS basis,
       event.sources AS sources, event.disputed IS NOT NULL AS disputed,
       event.corrected IS NOT NULL AS corrected,
       COLLECT { MATCH (event)-[part:INVOLVES]->(entity) RETURN entity.name ORDER BY part.role, entity.name } AS entities,
       COLLECT { MATCH (event)<-[:MENTION_OF]-(mention) RETURN mention.kg_id ORDER BY mention.position } AS mentions
