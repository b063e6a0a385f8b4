// Holds back other submissions until this transaction ends, so that of two equal documents one is
// the duplicate.
MATCH (installation:Chronokg {kg_id: 'chronokg'})
SET installation.name = 'chronokg'
