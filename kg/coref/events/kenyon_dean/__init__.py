"""Kenyon-Dean, Cheung and Precup (2018): embeddings learnt for clustering, and their baselines."""
