"""The player's rating: points given away a hand. See docs/rating.md."""
