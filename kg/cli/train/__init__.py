"""`kg train`."""
