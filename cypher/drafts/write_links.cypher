// Adds relationships between the nodes of a draft.
UNWIND $rows AS row
MATCH (source) WHERE elementId(source) = row.source
MATCH (target) WHERE elementId(target) = row.target
CREATE (source)-[link:$($type)]->(target)
SET link = row.properties
