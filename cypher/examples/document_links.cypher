// A graph of the temporal links among the events and times of the documents with this in their title.
// :param {collection: "default", title: "Fire"}
MATCH (document:Document {collection: $collection})
WHERE document.title CONTAINS toString($title)
MATCH (document)<-[:IN_DOCUMENT]-(:Sentence)<-[:IN_SENTENCE]-(source)-[link:TLINK]->(target)
RETURN source, link, target
ORDER BY link.confidence DESC, source.start
LIMIT 100
