// Clears the contradictions that other sources caused, before these documents are narrowed anew.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WHERE mention.contradiction = 'sources'
REMOVE mention.contradiction
