"""Formats that place words on pages: PDF, and pictures of pages."""
