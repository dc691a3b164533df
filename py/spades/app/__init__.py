"""The games in progress, the settings, and what is saved. No DOM."""
