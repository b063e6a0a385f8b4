// For each event, those that a chain of up to three TLINKs puts before it.
UNWIND $events AS id
MATCH (:Event {kg_id: id})<-[:MENTION_OF]-()
      (()<-[link:TLINK WHERE link.type IN ['BEFORE', 'IBEFORE'] AND link.confidence >= $likely
                         AND link.in_cycle IS NULL]-(:EventMention)){1,3}
      ()-[:MENTION_OF]->(earlier)
RETURN id, collect(DISTINCT earlier.kg_id) AS earlier
