"""Python that draws the DOM and turns events into calls on the session."""
