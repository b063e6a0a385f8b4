// Changes whenever a document's text, annotations or own dates may have.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
RETURN id, [document.checksum, coalesce(document.fingerprint, '')] + COLLECT {
  MATCH (correction:Correction)
  WHERE correction.kg_id STARTS WITH $scope AND correction.kind = 'event-date'
    AND document.id IN correction.documents
  RETURN toString(correction.number) + correction.name ORDER BY correction.number
} AS version
