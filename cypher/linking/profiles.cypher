// What this edition of the coreference method has kept of these documents.
UNWIND $documents AS id
MATCH (document:Document {kg_id: id})<-[:PROFILE_OF]-(profile {edition: $edition})
RETURN id, profile.packed AS packed, profile.mentions AS mentions, document.annotations AS annotations
