"""Applies the user's stored corrections to what is being linked.

A correction holds on to event mentions by its anchors, or to entities by its names. Either follows
a new reading of a document, and goes with a removed one, whatever the kind of the correction.
"""
