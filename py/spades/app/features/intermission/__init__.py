"""Intermission: which presses hide the game, and which bring it back."""
