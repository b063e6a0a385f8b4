"""Mail and other exchanges, in which each passage has an author."""
