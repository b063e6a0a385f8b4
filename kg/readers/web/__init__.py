"""Web pages, feeds and other marked-up text."""
