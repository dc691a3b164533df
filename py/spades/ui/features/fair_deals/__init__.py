"""Fair deals."""
