"""Spades: the engine, the computer players, and the game in the page."""
