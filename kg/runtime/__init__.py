"""Finds, installs, starts and stops what chronokg runs on: Neo4j, Redis and a language model."""
