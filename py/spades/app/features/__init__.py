"""The features' logic, which needs no browser. They may use each other, but never in a circle."""
