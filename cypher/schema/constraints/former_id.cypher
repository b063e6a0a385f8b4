// Finds the place of a mention by an id that it no longer has.
CREATE CONSTRAINT kg_former_id IF NOT EXISTS FOR (node:FormerId) REQUIRE node.kg_id IS UNIQUE
