"""Watch a hand: a deal that plays itself, with the reason for each move."""
