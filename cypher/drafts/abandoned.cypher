// The drafts whose job has ended, or has gone to another worker.
MATCH (draft:DraftDocument) WHERE draft.kg_id STARTS WITH $scope
  AND NOT EXISTS { (:Job {kg_id: draft.job, state: 'running', worker: draft.worker}) }
RETURN draft.kg_id AS id
