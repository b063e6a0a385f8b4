// A document is its collection plus its id.
CREATE CONSTRAINT kg_document IF NOT EXISTS FOR (node:Document) REQUIRE node.kg_id IS UNIQUE
