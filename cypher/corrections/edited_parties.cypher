// The events to which the user has added a party, or from which one was taken.
MATCH (edit:Correction) WHERE edit.kg_id STARTS WITH $scope AND size(edit.added + edit.removed) > 0
WITH DISTINCT edit
MATCH (edit)-[:CORRECTS]->()-[:MENTION_OF]->(event)
RETURN DISTINCT event.kg_id AS id
