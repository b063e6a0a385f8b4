// Adds sentences or mentions to a draft, under labels that no reader asks for.
UNWIND $rows AS row
MATCH (owner) WHERE elementId(owner) = row.owner
CREATE (node:$('Draft' + $label))-[:$($type)]->(owner)
SET node = row.properties
RETURN collect(elementId(node)) AS nodes
