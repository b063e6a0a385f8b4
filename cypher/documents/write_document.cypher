// Stores all that one document says. It creates only nodes of its own, so writers never wait for
// each other. Rows name other rows by their place in the lists. All come in one map, because by
// default Neo4j plans a statement anew for each combination of its list parameters' sizes.
CREATE (document:Document)
SET document = $rows.document, document.lead = $rows.lead, document.is_news = $rows.is_news
WITH document
CALL (document) {
  UNWIND $rows.sentences AS row
  CREATE (sentence:Sentence)-[:IN_DOCUMENT]->(document)
  SET sentence = row
  RETURN collect(sentence) AS sentences
}
CALL (sentences) {
  UNWIND range(1, size(sentences) - 1) AS index
  WITH sentences[index - 1] AS sentence, sentences[index] AS next
  CREATE (sentence)-[:NEXT]->(next)
}
CALL (sentences) {
  UNWIND $rows.entities AS row
  WITH row, sentences[row.sentence] AS sentence
  CREATE (mention:EntityMention)-[:IN_SENTENCE]->(sentence)
  SET mention = row.properties
  RETURN collect(mention) AS entities
}
CALL (sentences) {
  UNWIND $rows.events AS row
  WITH row, sentences[row.sentence] AS sentence
  CREATE (mention:EventMention)-[:IN_SENTENCE]->(sentence)
  SET mention = row.properties
  RETURN collect(mention) AS events
}
CALL (sentences) {
  UNWIND $rows.times AS row
  WITH row, sentences[row.sentence] AS sentence
  CREATE (mention:TimeMention)-[:IN_SENTENCE]->(sentence)
  SET mention = row.properties
  RETURN collect(mention) AS times
}
CALL (document) {
  UNWIND $rows.creation_times AS row
  CREATE (mention:TimeMention)-[:DATE_OF]->(document)
  SET mention = row
  RETURN collect(mention) AS creation_times
}
CALL (events, entities) {
  UNWIND $rows.participants AS row
  WITH row, events[row.source] AS event, entities[row.target] AS entity
  CREATE (event)-[:HAS_PARTICIPANT {role: row.properties.role}]->(entity)
}
CALL (events) {
  UNWIND $rows.governors AS row
  WITH events[row.source] AS event, events[row.target] AS governor
  CREATE (event)-[:GOVERNED_BY]->(governor)
}
WITH events + times + creation_times AS mentions
CALL (mentions) {
  UNWIND $rows.anchors AS row
  WITH row, mentions[row.source] AS source, mentions[row.target] AS target
  CREATE (source)-[anchor:HANGS_ON]->(target)
  SET anchor = row.properties
}
UNWIND $rows.tlinks AS row
WITH row, mentions[row.source] AS source, mentions[row.target] AS target
CREATE (source)-[link:TLINK]->(target)
SET link = row.properties
