// All that a document of format 1 can be stored again from. Readies it for deletion.
MATCH (document:Document {kg_id: $id})
SET document.kg_content = document.content
WITH document
CALL (document) {
  MATCH (document)<-[:KEY_OF]-(key)
  DETACH DELETE key
}
RETURN document {.submission, .annotations, .date, .date_origin, .file, .checksum} AS stored
