"""The seeds of ended matches, and the proof that their deals were fair."""
