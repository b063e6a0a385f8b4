"""Trains the model that says which time each event hangs on."""
