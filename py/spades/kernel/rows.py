"""Writing a network's inputs into a row of zeros. Each writer returns the next free place."""

ONE = 16  # inputs are sixteenths, and fit a signed byte

Row = list[int]


def put(row: Row, at: int, values: tuple[int, ...]) -> int:
    for value in values:
        row[at] = value
        at += 1
    return at


def flags(row: Row, at: int, facts: tuple[bool, ...]) -> int:
    for fact in facts:
        row[at] = ONE if fact else 0  # compiled, this needs no branch
        at += 1
    return at


def one_hot(row: Row, at: int, value: int, low: int, high: int) -> int:
    row[at + min(max(value, low), high) - low] = ONE
    return at + high - low + 1


def scaled(value: float) -> int:
    return int(min(max(value, -6.0), 6.0) * ONE)
