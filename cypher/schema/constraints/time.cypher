// All documents of a collection share their times.
CREATE CONSTRAINT kg_time IF NOT EXISTS FOR (node:Time) REQUIRE node.kg_id IS UNIQUE
