// Gives each of these documents the exhibit label that the user gave it last, or none.
UNWIND $labels AS row
MATCH (document:Document {kg_id: row.document})
SET document.exhibit = row.label
