"""Chat and testimony: documents in which people speak in turn."""
