// Records the format version of the graph.
MERGE (installation:Chronokg {kg_id: 'chronokg'})
SET installation.name = 'chronokg', installation.format = $format
