// For each event mention: its event, its scored pairs, and the mentions that must be clustered
// together with it.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: id})
OPTIONAL MATCH (mention)-[:MENTION_OF]->(event)
RETURN id, mention.document_key AS document, mention.local_id AS local_id, event.kg_id AS event,
       [(mention)-[pair:RESEMBLES]->(other) | [other.kg_id, pair.score, pair.reason, coalesce(pair.days, [])]] AS pairs,
       [(mention)-[link:COREFERS_WITH]->(other) | [other.kg_id, link.score, link.reason, link.method]] AS links,
       [(mention)-[:RESEMBLES|COREFERS_WITH]-(other) | other.kg_id]
       + [(mention)<-[:CORRECTS]-(join WHERE join.kind IN ['merge-events', 'add-event', 'add-quote'])
          -[:CORRECTS]->(other) | other.kg_id]
       AS neighbours
