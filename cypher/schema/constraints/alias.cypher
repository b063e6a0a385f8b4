// All documents of a collection share their ways to write a name.
CREATE CONSTRAINT kg_alias IF NOT EXISTS FOR (node:Alias) REQUIRE node.kg_id IS UNIQUE
