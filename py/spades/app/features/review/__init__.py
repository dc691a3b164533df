"""The review of a finished hand: par, and a price on each of the player's decisions."""
