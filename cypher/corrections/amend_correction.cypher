// Changes some properties of a correction; null removes one.
MATCH (correction:Correction {kg_id: $id})
SET correction += $changes
