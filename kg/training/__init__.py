"""Training with torch and gensim. Ingestion and queries never import it."""
