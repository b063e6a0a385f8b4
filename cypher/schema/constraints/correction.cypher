// A correction is its collection plus its number.
CREATE CONSTRAINT kg_correction IF NOT EXISTS FOR (node:Correction) REQUIRE node.kg_id IS UNIQUE
