"""Teach me: six lessons that the engine plays, and the help in a first match."""
