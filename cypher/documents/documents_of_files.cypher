// The documents and jobs that came from these files.
UNWIND $files AS file
CALL (file) {
  MATCH (record:Document {kg_file: $scope + file}) RETURN record
  UNION ALL
  MATCH (record:Job {kg_file: $scope + file}) RETURN record
}
RETURN DISTINCT record.kg_id AS id
