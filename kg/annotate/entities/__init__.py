"""Entity mentions and their coreference within a document."""
