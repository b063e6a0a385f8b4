"""Trains the annotator's encoder and heads."""
