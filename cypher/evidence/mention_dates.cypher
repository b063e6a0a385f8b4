// How each mention is dated, and its trusted TLINKs to other mentions.
UNWIND $mentions AS id
MATCH (mention:EventMention {kg_id: id})-[:MENTION_OF]->(event)
OPTIONAL MATCH (mention)-[anchor:ANCHORED_AT]->(time)
RETURN id, event.kg_id AS event, mention.text AS text, mention.contradiction AS contradiction,
       toString(mention.earliest) AS earliest, toString(mention.latest) AS latest,
       toString(mention.local_earliest) AS local_earliest, toString(mention.local_latest) AS local_latest,
       anchor {.rule, .basis, .evidence, value: time.value,
               earliest: toString(anchor.earliest), latest: toString(anchor.latest)} AS anchor,
       [(event)<-[:MENTION_OF]-(same) WHERE same <> mention | same.kg_id] AS same,
       [(mention)-[link:COREFERS_WITH]->(other) | link {.*, other: other.kg_id}] AS merges,
       [(mention)-[link:TLINK]-(other) WHERE link.confidence >= $trusted
          AND (link.origin = 'given' OR other.creation IS NULL OR link.type = 'BEFORE')
        | link {.type, .confidence, .origin, .in_cycle, outgoing: startNode(link) = mention,
                other: other.kg_id, text: other.name, time: other:TimeMention, creation: other.creation,
                earliest: toString(other.earliest), latest: toString(other.latest)}] AS links
