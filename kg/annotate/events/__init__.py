"""Which words are events, and their TimeML attributes."""
