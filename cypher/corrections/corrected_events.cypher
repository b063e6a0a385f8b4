// The events to which a correction applies.
MATCH (:Correction {kg_id: $id})-[:CORRECTS]->()-[:MENTION_OF]->(event)
RETURN DISTINCT event.kg_id AS id
