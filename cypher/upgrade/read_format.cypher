// The state of the graph; no row if chronokg has never used this database.
MATCH (installation:Chronokg)
RETURN installation.format AS format, installation.step AS step, installation.schema AS schema
