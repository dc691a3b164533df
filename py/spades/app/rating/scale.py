"""Where the four levels stand, and how a rating compares with them."""

from spades.app.rating.rating import Reading

# Points given away a hand, as `python build.py bench rating` measures them. Master is the judge.
MARKS = {"easy": 33.0, "standard": 21.0, "expert": 11.0, "master": 0.0}


def standing(reading: Reading) -> str:
    """In words, which claim no more than the margin allows."""
    low, high = reading.points - reading.margin, reading.points + reading.margin
    names = {level.capitalize(): mark for level, mark in MARKS.items()}
    beaten = [name for name, mark in names.items() if mark > high]
    ahead = [name for name, mark in names.items() if mark < low]
    near = [name for name in names if name not in beaten + ahead]
    if len(near) == 1:
        return f"You play about as well as {near[0]}."
    if near:
        return f"You play somewhere from {near[0]} to {near[-1]}. More hands will tell."
    if beaten and ahead:
        return f"You play better than {beaten[-1]}, and not yet as well as {ahead[0]}."
    return f"{ahead[0]} is the first mark to reach." if ahead else "Master finds no fault in you."
