"""Where the four levels stand, and how a rating compares with them."""

from spades.app.features.rating.rating import Reading

# Points given away a hand, as `python build.py bench rating` measures them. Master is the judge.
MARKS = {"easy": 39.0, "standard": 23.0, "expert": 9.0, "master": 0.0}
_NEAR = 2.0  # points from a mark, within which a rating is called the same


def standing(reading: Reading) -> str:
    """The rating among the levels, in words. It hedges if its margin reaches another level."""
    points = max(reading.points, 0)
    names = {level.capitalize(): mark for level, mark in MARKS.items()}
    near = [name for name, mark in names.items() if abs(mark - points) <= _NEAR][:1]
    beaten = [name for name, mark in names.items() if mark > points]
    ahead = [name for name, mark in names.items() if mark < points]
    if near:
        words = f"play about as well as {near[0]}"
    elif beaten:
        words = f"play better than {beaten[-1]}, and not yet as well as {ahead[0]}"
    else:
        words = f"don’t yet play as well as {ahead[0]}"
    if any(abs(names[name] - points) <= reading.margin for name in names if name not in near):
        return f"It seems that you {words}. More hands will tell."
    return f"You {words}."
