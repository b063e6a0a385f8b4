// How much the collection holds, and how many of its documents need the user.
CALL () {
  MATCH (document:Document) WHERE document.kg_id STARTS WITH $scope AND document.by_user IS NULL
  RETURN count(*) AS documents, count(*) - count(document.date) AS undated
}
RETURN documents, undated,
       COUNT { (job:Job {state: 'failed', collection: $collection}) WHERE job.kg_id IS NOT NULL } AS failed,
       COUNT { (entity:Entity) WHERE entity.kg_id STARTS WITH $scope } AS entities,
       COUNT { (event:Event) WHERE event.kg_id STARTS WITH $scope } AS events
