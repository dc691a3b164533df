"""Today's deal, and the diary of its results."""
