"""Formats that lay text out on pages."""
