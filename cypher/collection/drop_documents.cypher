// Deletes the keys of some of a collection's documents, and gives those documents to delete.
MATCH (document:Document) WHERE document.kg_id STARTS WITH $scope
WITH document LIMIT $limit
CALL (document) {
  MATCH (document)<-[:KEY_OF|PROFILE_OF]-(key)
  DETACH DELETE key
}
RETURN document.kg_id AS id
