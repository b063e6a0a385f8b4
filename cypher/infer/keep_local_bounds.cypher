// Keeps what each document says alone. Event coreference sees only these bounds, so that its links
// do not depend on the order in which documents arrive.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
WHERE coalesce(mention.earliest, mention.latest) IS NOT NULL
SET mention.local_earliest = mention.earliest, mention.local_latest = mention.latest,
    mention.local_earliest_via = mention.earliest_via, mention.local_latest_via = mention.latest_via
