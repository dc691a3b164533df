"""Live play: people on their own devices, with no server and no dealer. See docs/live.md."""
