// For the ids of an earlier reading that start so, the mention that now stands nearest their place.
MATCH (former:FormerId) WHERE former.kg_id STARTS WITH $scope + $prefix
WITH former LIMIT 2
RETURN head(COLLECT {
  MATCH (former)-[:FORMERLY_IN]->()<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(mention:EventMention)
  WHERE mention.start < former.end AND former.start < mention.end
  RETURN substring(mention.kg_id, size($scope))
  ORDER BY abs(mention.start - former.start) + abs(mention.end - former.end),
           abs(coalesce(mention.occasion, 0) - former.occasion)
}) AS mention
