"""Scores what `kg timeline` shows against chronologies that people made."""
