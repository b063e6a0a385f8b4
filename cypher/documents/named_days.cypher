// The days that the documents' time expressions name, the most often named first.
MATCH (time:Time) WHERE time.kg_id STARTS WITH $scope AND time.earliest = time.latest
MATCH (time)<-[:DENOTES]-(mention) WHERE mention.creation IS NULL
WITH toString(time.earliest) AS day, count(*) AS mentions
RETURN day ORDER BY mentions DESC, day LIMIT $limit
