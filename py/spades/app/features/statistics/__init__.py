"""Totals of the owner's matches, and their most recent hands."""
