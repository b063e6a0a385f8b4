"""Whether an event happened, and on whose word."""
