"""The default method: a learnt pair scorer, vetoes and average linkage."""
