// The share of a migration that is done. Linking a document takes about twice as long as storing it.
MATCH (document:Document) WHERE document.kg_id IS NOT NULL
RETURN coalesce(avg(CASE
  WHEN document.kg_content IS NULL THEN 0.0 WHEN document.state = 'done' THEN 1.0 ELSE 0.3
END), 1.0) AS share
