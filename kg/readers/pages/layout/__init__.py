"""From words with their places back to prose. All lengths are in points."""
