"""chronokg: what happened to whom, and when, from a pile of English documents."""
