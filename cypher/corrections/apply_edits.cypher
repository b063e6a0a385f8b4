// Lays the user's own words, factuality and parties over what was concluded of these events. Of two
// edits, the later counts.
UNWIND $events AS id
MATCH (event:Event {kg_id: id})
WITH event, EXISTS { (event)<-[:MENTION_OF]-({clause: 'user'}) } AS written, COLLECT {
  MATCH (event)<-[:MENTION_OF]-()<-[:CORRECTS]-(edit {kind: 'edit-event'})
  WHERE coalesce(edit.statement, edit.factuality) IS NOT NULL OR size(edit.added + edit.removed) > 0
  RETURN DISTINCT edit ORDER BY edit.number DESC
} AS edits
WHERE written OR size(edits) > 0
WITH event, written, edits, head([edit IN edits WHERE edit.statement IS NOT NULL | edit.statement]) AS name,
     head([edit IN edits WHERE edit.factuality IS NOT NULL | edit.factuality]) AS factuality
WITH *, event.name + CASE WHEN factuality <> event.factuality THEN ' (' + event.factuality + ')' ELSE '' END AS original
SET event.original = CASE WHEN size(edits) > 0 THEN original END,
    event.edits = CASE WHEN written OR name IS NOT NULL THEN ['name'] ELSE [] END
                + CASE WHEN written OR factuality IS NOT NULL THEN ['factuality'] ELSE [] END,
    event.name = coalesce(name, event.name), event.factuality = coalesce(factuality, event.factuality),
    event.corrected = true
WITH event, edits WHERE event.hidden IS NULL
UNWIND edits AS edit
UNWIND edit.added + edit.removed AS full
MATCH (:Alias {kg_full: $scope + full})-[:ALIAS_OF]->(entity)
WITH event, entity, full IN edit.added AS added ORDER BY edit.number DESC
WITH event, entity, head(collect(added)) AS added
OPTIONAL MATCH (event)-[part:INVOLVES]->(entity)
FOREACH (_ IN CASE WHEN added AND part IS NULL THEN [1] END | CREATE (event)-[:INVOLVES {role: 'ARG1'}]->(entity))
FOREACH (_ IN CASE WHEN NOT added THEN [1] END | DELETE part)
