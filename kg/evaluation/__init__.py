"""Scorers and benchmark runs."""
