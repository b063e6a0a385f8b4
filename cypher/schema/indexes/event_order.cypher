// Gives a collection's facts in order.
CREATE INDEX kg_event_by_order IF NOT EXISTS FOR (node:Event) ON (node.kg_order)
