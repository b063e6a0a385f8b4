"""What programs import: `KnowledgeGraph`, and the objects that it hands out."""
