// How each mention is dated, and its trusted TLINKs to other mentions.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: id})-[:MENTION_OF]->(event)
OPTIONAL MATCH (mention)-[anchor:ANCHORED_AT]->(time)
RETURN id, event.kg_id AS event, mention.text AS text, mention.contradiction AS contradiction,
       {day: toString(mention.earliest), via: mention.earliest_via,
        local_day: toString(mention.local_earliest), local_via: mention.local_earliest_via} AS earliest,
       {day: toString(mention.latest), via: mention.latest_via,
        local_day: toString(mention.local_latest), local_via: mention.local_latest_via} AS latest,
       anchor {.rule, .basis, .evidence, .counted_from, .distance, .confidence, value: time.value,
               is_events: EXISTS { (event)-[:OCCURRED_AT]->(time) },
               earliest: toString(anchor.earliest), latest: toString(anchor.latest)} AS anchor,
       [(event)<-[:MENTION_OF]-(same) WHERE same <> mention | same.kg_id] AS same,
       [(mention)-[link:COREFERS_WITH]->(other) | link {.*, other: other.kg_id}] AS merges,
       [(mention)-[link:TLINK]-(other) WHERE link.confidence >= $trusted
          AND (link.origin = 'given' OR other.creation IS NULL OR link.type IN $ordered)
        | link {.type, .confidence, .origin, outgoing: startNode(link) = mention,
                other: other.kg_id, text: other.name, creation: other.creation}] AS links
