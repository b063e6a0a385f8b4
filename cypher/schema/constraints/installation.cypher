// One node records the graph's format, however many processes start at once.
CREATE CONSTRAINT kg_installation IF NOT EXISTS FOR (node:Chronokg) REQUIRE node.kg_id IS UNIQUE
