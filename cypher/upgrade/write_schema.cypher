// Records which constraints and indexes exist. A new database gets the present format.
MERGE (installation:Chronokg {kg_id: 'chronokg'})
  ON CREATE SET installation.name = 'chronokg', installation.format = $format
SET installation.schema = $names
