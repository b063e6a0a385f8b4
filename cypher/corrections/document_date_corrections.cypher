// The dates that the user has set for documents; a later one overrules an earlier one.
MATCH (correction:Correction)
WHERE correction.kg_id STARTS WITH $scope AND correction.kind = 'document-date'
RETURN correction.documents[0] AS document, correction.value AS date
ORDER BY correction.number
