// Inference and linking reach event mentions by id.
CREATE CONSTRAINT kg_event_mention IF NOT EXISTS FOR (node:EventMention) REQUIRE node.kg_id IS UNIQUE
