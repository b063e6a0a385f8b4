// All that linking may know of documents: their annotations, and the dates that follow from each
// one alone.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
RETURN id, document.kg_content AS content, document.text AS text, document.date AS date,
       document.annotations AS annotations,
       COLLECT {
         MATCH (document)<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
         OPTIONAL MATCH (mention)-[anchor:ANCHORED_AT]->(time)
         WHERE anchor.earliest IS NULL AND anchor.latest IS NULL
         RETURN [mention.local_id, toString(mention.local_earliest), toString(mention.local_latest),
                 toString(time.earliest), toString(time.latest)]
       } AS dates
