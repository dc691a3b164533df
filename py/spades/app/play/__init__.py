"""Games in progress: who sits where, the ways to play, and the session that holds them."""
