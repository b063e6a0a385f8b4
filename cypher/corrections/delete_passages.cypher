// Deletes the mentions that stand for the user's passages in these documents.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention {clause: 'passage'})
DETACH DELETE mention
