// An entity is its collection plus its fullest name.
CREATE CONSTRAINT kg_entity IF NOT EXISTS FOR (node:Entity) REQUIRE node.kg_id IS UNIQUE
