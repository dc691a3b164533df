"""What the engine raises. Every message can be shown to a player as it is."""


class SpadesError(ValueError):
    """Input that names no card, rule, position or record."""


class IllegalMoveError(SpadesError):
    """A move that the rules don't allow now."""


class NewerVersionError(SpadesError):
    """Sound data that only a later version of the game can read."""

    def __init__(self, subject: str = "It") -> None:
        super().__init__(f"{subject} needs a newer version of the game.")


def quoted(value: object) -> str:
    """A value from outside, cut short enough to go in a message."""
    text = repr(value) if isinstance(value, str | int | float | None) else type(value).__name__
    return text if len(text) <= 40 else text[:39] + "…"
