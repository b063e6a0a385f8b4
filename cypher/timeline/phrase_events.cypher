// The events of whatever a phrase describes: a mention with the phrase's head and all the words of
// one of its wordings, and the other mentions of that thing in the same document.
MATCH (described:EntityMention {kg_phrase: $scope + $head})
WITH described, split(described.words, ' ') AS words
WHERE any(wording IN $wordings WHERE all(word IN wording WHERE word IN words))
MATCH (described)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document)
WITH document, collect(described.chain) AS chains
MATCH (document)<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EntityMention)
      <-[participant:HAS_PARTICIPANT]-()-[:MENTION_OF]->(event)
WHERE mention.chain IN chains AND participant.role <> 'SOURCE' AND event.hidden IS NULL
RETURN DISTINCT event.kg_id AS id
