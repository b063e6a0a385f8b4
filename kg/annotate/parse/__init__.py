"""Text to sentences of parsed words, and ways to read a parse."""
