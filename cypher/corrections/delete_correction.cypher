// Undoes a correction.
MATCH (correction:Correction {kg_id: $id})
DETACH DELETE correction
