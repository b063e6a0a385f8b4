// All that a document of format 1 can be stored again from. Deletes its keys, which are its own.
MATCH (document:Document {kg_id: $id})
CALL (document) {
  MATCH (document)<-[:KEY_OF]-(key)
  DETACH DELETE key
}
RETURN document {.submission, .annotations, .date, .date_origin, .file, .checksum} AS stored
