"""Challenge a friend: a match's deals, played again by someone else. See docs/challenges.md."""
