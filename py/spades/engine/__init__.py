"""The rules of Spades as immutable values. Nothing here knows about bots, storage or the page."""
