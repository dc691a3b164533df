"""Pass and play: two to four people share one device, with computer players in the other seats."""
