"""Saquete and Navarro-Colorado (2017): events corefer if they share a time and a meaning."""
