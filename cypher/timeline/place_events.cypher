// The events at these places. To visit, leave or move to a place counts; what a place does, does not.
UNWIND $entities AS id
MATCH (place:Entity {kg_id: id})<-[part:INVOLVES]-(event)
WHERE part.role = 'PLACE' OR place.type = 'PLACE' AND part.role <> 'ARG0'
RETURN DISTINCT event.kg_id AS id
