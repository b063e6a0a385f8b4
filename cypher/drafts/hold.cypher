// Locks a draft. No row means that it has been given up.
MATCH (draft:DraftDocument {kg_id: $draft})
SET draft.name = draft.name
WITH draft WHERE draft.job IS NOT NULL
RETURN true AS held
