"""Scores for names, coreference within a document, and roles."""
