"""Training of the context encoder, and of its heads for names, coreference and roles."""
