"""Typed wrappers around the browser. Importing them touches no JavaScript."""
