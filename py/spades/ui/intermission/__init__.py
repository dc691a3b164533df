"""Intermission: office screens that hide the game in one press."""
