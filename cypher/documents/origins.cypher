// Where documents and jobs came from: all of the collection's, or those of the file `$source`.
CALL () {
  MATCH (record:Job) WHERE record.kg_id STARTS WITH $scope RETURN record
  UNION ALL
  MATCH (record:Document) WHERE record.kg_id STARTS WITH $scope AND record.by_user IS NULL RETURN record
}
WITH record
WHERE $source IS NULL OR record.source = $source
   OR record.source STARTS WITH $source + '!' OR record.source STARTS WITH $source + '#'
RETURN record.id AS id, record.source AS source, record.attached_to AS attached_to,
       record.kg_content AS content, record.state AS state
