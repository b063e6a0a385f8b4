// Withdraws what was concluded from each of these documents, except its events. Returns what
// has to be looked at again: the times, names, keys and event mentions that it touched.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})
WITH document, COLLECT {
  MATCH (document)<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention) RETURN mention
} AS mentions
WITH document, mentions,
     COLLECT {
       MATCH (document)<-[:IN_DOCUMENT|IN_SENTENCE|DATE_OF*1..2]-()-[:ANCHORED_AT|DENOTES]->(time)
       RETURN DISTINCT time.kg_id
     } AS times,
     COLLECT { MATCH (document)<-[:USED_IN]-(alias) RETURN alias.kg_full } AS names,
     [(document)<-[:KEY_OF]-(key) | [key.kg_key, document.kg_id]] AS filed,
     COLLECT {
       UNWIND mentions AS mention
       MATCH (mention)-[:RESEMBLES]-(other) RETURN other.kg_id
       UNION
       UNWIND mentions AS mention
       MATCH (mention)-[:MENTION_OF]->()<-[:MENTION_OF]-(other) RETURN other.kg_id
     } AS neighbours
CALL (mentions) {
  UNWIND mentions AS mention
  REMOVE mention.contradiction, mention.borrows_bounds,
         mention.earliest, mention.earliest_via, mention.local_earliest, mention.local_earliest_via,
         mention.latest, mention.latest_via, mention.local_latest, mention.local_latest_via
  WITH mention
  MATCH (mention)-[conclusion:ANCHORED_AT|RESEMBLES|CORRECTS]-()
  DELETE conclusion
}
CALL (document) {
  MATCH (document)<-[:IN_DOCUMENT|IN_SENTENCE|DATE_OF*1..2]-()-[conclusion:REFERS_TO|DENOTES]->()
  DELETE conclusion
}
CALL (document) {
  MATCH (document)-[conclusion:USED_IN|NEAR_COPY_OF|REPORTS_ON]-()
  DELETE conclusion
}
CALL (document) {
  MATCH (document)<-[:KEY_OF|PROFILE_OF]-(key)
  DETACH DELETE key
}
RETURN times, names, filed, neighbours, [mention IN mentions | mention.kg_id] AS mentions
