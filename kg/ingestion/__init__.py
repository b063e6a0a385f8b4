"""From files to stored documents: a durable job for each, then annotation, then one transaction."""
