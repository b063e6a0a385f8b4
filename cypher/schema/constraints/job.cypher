// A file submitted twice at once makes one job.
CREATE CONSTRAINT kg_job IF NOT EXISTS FOR (node:Job) REQUIRE node.kg_id IS UNIQUE
