// One node a collection: its write lock admits one linker at a time.
CREATE CONSTRAINT kg_collection IF NOT EXISTS FOR (node:Collection) REQUIRE node.kg_id IS UNIQUE
