// An event takes the id of one of its mentions.
CREATE CONSTRAINT kg_event IF NOT EXISTS FOR (node:Event) REQUIRE node.kg_id IS UNIQUE
