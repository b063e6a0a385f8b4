// Gives an entity's facts in order.
CREATE INDEX kg_part_by_order IF NOT EXISTS FOR ()-[part:INVOLVES]-() ON (part.kg_order)
