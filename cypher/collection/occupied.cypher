// Whether the collection holds anything that a user has put there.
RETURN EXISTS { (document:Document) WHERE document.kg_id STARTS WITH $scope }
    OR EXISTS { (job:Job) WHERE job.kg_id STARTS WITH $scope }
    OR EXISTS { (correction:Correction) WHERE correction.kg_id STARTS WITH $scope } AS occupied
