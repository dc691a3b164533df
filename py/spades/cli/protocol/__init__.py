"""The line protocol, which `spades engine` answers and the arena speaks to outside programs."""
