// An event cannot come before itself. The links of such a cycle are kept and marked, and no date
// travels along them.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:IN_DOCUMENT]-()<-[:IN_SENTENCE]-(earlier:EventMention)
      -[link:TLINK]->(later:EventMention)
WHERE $meanings[link.type]['true'].apart AND link.confidence >= $trusted
  // Each step leads to an event that starts no earlier.
  AND EXISTS {
    MATCH ANY (later) ((from)-[step:TLINK]-(:EventMention)
      WHERE step.confidence >= $trusted AND $meanings[step.type][toString(startNode(step) <> from)].floor
    )+ (earlier)
  }
SET link.in_cycle = true
RETURN count(*) AS fired
