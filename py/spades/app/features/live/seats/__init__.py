"""Who sits where, and how that changes before and after the start."""
