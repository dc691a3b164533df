"""One folder for each feature that has logic of its own."""
