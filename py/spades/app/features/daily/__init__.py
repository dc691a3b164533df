"""Today's deal, and the player's results at it."""
