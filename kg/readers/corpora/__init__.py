"""Formats of research corpora, which bring annotations of their own."""
