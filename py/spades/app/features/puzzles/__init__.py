"""Puzzles: mined positions with one best move, and the player's own mistakes."""
