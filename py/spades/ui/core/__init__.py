"""The page, its sheets and notices, and the widgets and words that every screen shares."""
