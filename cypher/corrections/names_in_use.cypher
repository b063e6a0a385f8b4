// Those of the full names that a linked document uses.
UNWIND $names AS name
WITH name WHERE EXISTS { (:Alias {kg_full: $scope + name}) }
RETURN name
