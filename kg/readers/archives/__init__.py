"""Files that hold other files. They are read in memory: nothing is written to disk."""
