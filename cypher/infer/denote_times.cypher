// Points each time mention with known days at the Time that all documents share for those days.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
CALL (document) {
  MATCH (document)<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:TimeMention) RETURN mention
  UNION ALL
  MATCH (document)<-[:DATE_OF]-(mention) RETURN mention
}
WITH mention WHERE mention.time IS NOT NULL
MERGE (time:Time {kg_id: $scope + mention.time})
  ON CREATE SET time.name = split(mention.time, ' ')[0], time.value = split(mention.time, ' ')[0],
                time.date = mention.date, time.collection = $collection,
                time.earliest = mention.earliest, time.latest = mention.latest
CREATE (mention)-[:DENOTES]->(time)
