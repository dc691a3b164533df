"""What the table does from moment to moment, with no DOM and with the clock passed in."""
