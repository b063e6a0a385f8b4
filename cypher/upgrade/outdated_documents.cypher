// The documents that other models or rules have read, and those that wait to be read again.
MATCH (document:Document) WHERE document.kg_id STARTS WITH $scope AND document.by_user IS NULL
  AND (coalesce(document.fingerprint, '') <> $fingerprint OR EXISTS {
    (job:Job {kg_id: document.kg_id, checksum: document.checksum})
    WHERE job.state IN ['queued', 'running']
  })
RETURN document.kg_id AS id ORDER BY id
