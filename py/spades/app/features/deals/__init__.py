"""Deals as text that people pass around: details, links, and the proof of a fair match."""
