// Events, counted by their bounds.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
RETURN toString(event.earliest) AS earliest, toString(event.latest) AS latest, count(*) AS events,
       count(CASE event.factuality WHEN 'happened' THEN 1 END) AS happened
ORDER BY earliest, latest
