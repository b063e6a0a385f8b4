"""Trains the event coreference methods and their knowledge bases."""
