"""Pointer and keys, through one gate, to the player's decisions."""
