"""Mentions to chains, for entities and for events. Knows no database."""
