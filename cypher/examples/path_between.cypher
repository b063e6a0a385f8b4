// The shortest chain of shared events from one person or organisation to another.
// :param {collection: "default", entity: "Ingrid Solvane", other: "Castermoor Shipyards"}
MATCH (one:Entity {collection: $collection}), (other:Entity {collection: $collection})
WHERE toString($entity) IN one.aliases AND toString($other) IN other.aliases AND one <> other
MATCH path = shortestPath((one)-[:INVOLVES*..12]-(other))
RETURN [node IN nodes(path) | node.name] AS steps, path
