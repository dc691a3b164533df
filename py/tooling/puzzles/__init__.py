"""The puzzle miner. See docs/puzzles.md."""
