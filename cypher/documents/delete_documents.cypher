// Deletes documents with all that they own. What was concluded from them is withdrawn first.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
WITH document, document.kg_content AS content
CALL (document) {
  MATCH (document)<-[:IN_DOCUMENT]-(:Sentence)<-[:IN_SENTENCE]-(mention)
  DETACH DELETE mention
}
CALL (document) {
  MATCH (document)<-[:IN_DOCUMENT|DATE_OF|FORMERLY_IN]-(part)
  DETACH DELETE part
}
DETACH DELETE document
RETURN content
