// Points each near copy at the document that came before it.
UNWIND $copies AS row
MATCH (copy:Document {kg_id: row.copy})
MATCH (original:Document {kg_id: row.original})
CREATE (copy)-[:NEAR_COPY_OF {overlap: row.overlap}]->(original)
