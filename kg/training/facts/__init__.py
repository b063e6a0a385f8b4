"""Trains the model that tells facts from other events."""
