"""When the key that hides the game has been pressed."""
