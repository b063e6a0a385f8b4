// Gives a draft up, and deletes some of its sentences or, if none is left, the draft itself.
MATCH (draft:DraftDocument {kg_id: $draft})
SET draft.name = draft.name, draft.job = null
WITH draft
CALL (draft) {
  MATCH (draft)<-[:IN_DOCUMENT|DATE_OF]-(part)
  WITH part LIMIT $limit
  CALL (part) {
    MATCH (part)<-[:IN_SENTENCE]-(mention)
    DETACH DELETE mention
  }
  DETACH DELETE part
  RETURN count(*) AS deleted
}
FOREACH (_ IN CASE WHEN deleted = 0 THEN [1] END | DELETE draft)
RETURN deleted
