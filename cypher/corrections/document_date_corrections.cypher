// The dates that the user has set for documents, each with a sample of the text that it is for.
MATCH (correction:Correction)
WHERE correction.kg_id STARTS WITH $scope AND correction.kind = 'document-date'
RETURN correction.documents[0] AS document, correction.value AS date,
       coalesce(correction.sample, []) AS sample
ORDER BY correction.number
