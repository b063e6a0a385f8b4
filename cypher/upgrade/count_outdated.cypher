// How many documents other models or rules have read.
RETURN COUNT {
  (document:Document)
  WHERE document.kg_id STARTS WITH $scope AND document.by_user IS NULL
    AND coalesce(document.fingerprint, '') <> $fingerprint
} AS outdated
