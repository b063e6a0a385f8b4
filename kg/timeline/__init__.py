"""Reads the linked graph: timelines, and the reasons behind them."""
