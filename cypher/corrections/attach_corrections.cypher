// Ties corrections to the mentions in which their quotes were found.
UNWIND $targets AS row
MATCH (correction:Correction {kg_id: row.correction})
MATCH (mention:EventMention {kg_id: row.mention})
MERGE (correction)-[:CORRECTS]->(mention)
