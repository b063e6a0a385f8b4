// The format version of the graph; no row if chronokg has never used this database.
MATCH (installation:Chronokg)
RETURN installation.format AS format
