"""The four seats, clockwise from the player's."""

Seat = int

SEATS = YOU, EARL, DOTTIE, FRANK = (0, 1, 2, 3)
SEAT_NAMES = ("You", "Earl", "Dottie", "Frank")


def left_of(seat: Seat, places: int = 1) -> Seat:
    return (seat + places) % 4


def clockwise_from(seat: Seat) -> tuple[Seat, ...]:
    return SEATS[seat:] + SEATS[:seat]


def possessive(seat: Seat) -> str:
    return "your" if seat == YOU else f"{SEAT_NAMES[seat]}’s"
