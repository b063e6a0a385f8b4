"""Tables and lists of records, each a document."""
