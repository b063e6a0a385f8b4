"""Layers over the encoder that read several sentences at once, for names, coreference and roles."""
