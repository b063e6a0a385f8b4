// The date of a fact that the user wrote is hers too, and no sentence's.
UNWIND $documents AS id
MATCH (:Document {kg_id: id, by_user: true})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WITH DISTINCT mention
MATCH (mention)-[anchor:ANCHORED_AT]->()
SET anchor.rule = 'anchor_by_user', anchor.basis = 'user'
