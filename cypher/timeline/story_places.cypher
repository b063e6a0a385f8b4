// Where each of these events stands by its date, and where in the story that the document tells.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})<-[:MENTION_OF]-(mention)
WITH DISTINCT event, mention
MATCH (mention)-[:IN_SENTENCE]->()-[:IN_DOCUMENT]->(document) WHERE document.kg_id = $document
RETURN event.kg_id AS id, event.position AS position, toString(event.earliest) AS earliest,
       toString(event.latest) AS latest, min(coalesce(mention.story, mention.position)) AS story
