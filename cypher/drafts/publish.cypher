// Makes a document of a draft. Only labels change, which takes a fraction of the memory of writing it.
MATCH (draft:DraftDocument {kg_id: $draft})
CALL (draft) {
  MATCH (draft)<-[:IN_DOCUMENT|IN_SENTENCE|DATE_OF*1..2]-(node)
  WITH node, labels(node)[0] AS label
  REMOVE node:$(label)
  SET node:$(substring(label, size('Draft')))
}
REMOVE draft:DraftDocument
SET draft = $document, draft:Document
