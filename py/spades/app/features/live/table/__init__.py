"""One device at a table: its commands, the snapshot that it shows, and what it saves."""
