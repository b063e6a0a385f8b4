// The collection's corrections in the order in which they were made, and whether each still has
// something to apply to.
MATCH (correction:Correction)
WHERE correction.kg_id STARTS WITH $scope
RETURN correction.kg_id AS id, correction.number AS number, correction.kind AS kind,
       correction.name AS description, correction.value AS value, correction.holder AS holder,
       correction.documents AS documents, correction.quotes AS quotes, correction.words AS words,
       correction.offsets AS offsets, coalesce(correction.starts, []) AS starts,
       coalesce(correction.occasions, []) AS occasions,
       correction.names AS names, coalesce(correction.heirs, []) AS heirs,
       CASE
         WHEN size(correction.quotes) > 0
           THEN COUNT { (correction)-[:CORRECTS]->() } > CASE
             WHEN correction.kind IN ['merge-events', 'add-quote'] THEN 1
             WHEN correction.kind = 'add-event' THEN size(correction.quotes) - 1 ELSE 0
           END
         WHEN size(correction.names) > 0
           THEN all(name IN correction.names WHERE EXISTS { (:Alias {kg_full: $scope + name}) })
         WHEN correction.kind = 'document-date' THEN size(coalesce(correction.sample, [])) > 0 AND EXISTS {
           MATCH (record:Document|Job {kg_id: $scope + correction.record, date_origin: 'user'})
           MATCH (latest:Correction {record: correction.record, value: record.date})
           WHERE latest.kg_id STARTS WITH $scope AND latest.number >= correction.number
         }
         WHEN correction.kind = 'label-document' THEN EXISTS { (:Document {kg_id: $scope + correction.record}) }
         ELSE true
       END AS attached
ORDER BY number
