"""What devices send each other, and how it goes through the relays."""
