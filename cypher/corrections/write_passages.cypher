// Makes an event mention of each passage that the user has selected. It lasts until its document is
// withdrawn, and is made again with the next linking.
UNWIND $passages AS row
MATCH (document:Document {kg_id: row.document})
CALL (document, row) {
  MATCH (document)<-[:IN_DOCUMENT]-(sentence)
  RETURN sentence ORDER BY sentence.end <= row.start, abs(sentence.end - row.start) LIMIT 1
}
CREATE (mention:EventMention)-[:IN_SENTENCE]->(sentence)
SET mention = row.properties, mention.page = sentence.page, mention.label = sentence.label
