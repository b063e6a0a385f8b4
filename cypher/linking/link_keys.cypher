// The entries under which these documents are filed.
UNWIND $documents AS id
MATCH (:Document {kg_id: id})<-[:KEY_OF]-(key)
RETURN [key.kg_key, id] AS filed
