// Where event mentions stand, in terms that outlast a new reading and edits elsewhere in the text.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: $scope + id})-[:IN_SENTENCE]->(sentence)-[:IN_DOCUMENT]->(document)
RETURN document.id AS document, sentence.text AS quote,
       substring(document.text, mention.start, mention.end - mention.start) AS words,
       mention.start - sentence.start AS offset, mention.start AS start,
       coalesce(mention.occasion, -1) AS occasion
