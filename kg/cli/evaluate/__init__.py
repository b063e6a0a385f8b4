"""`kg evaluate`."""
