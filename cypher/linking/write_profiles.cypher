// Keeps what later documents are compared with.
UNWIND $profiles AS row
MATCH (:Document {kg_id: row.id})<-[:PROFILE_OF]-(profile)
SET profile.edition = $edition, profile.packed = row.packed, profile.mentions = row.mentions
