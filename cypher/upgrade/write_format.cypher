// Records the format of the graph, and the step at which a migration to it stands; null when done.
MATCH (installation:Chronokg {kg_id: 'chronokg'})
SET installation.format = $format, installation.step = $step
