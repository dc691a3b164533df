"""How the player's cards are shared between the two rows of an upright screen."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from spades.engine.cards import Cards
from spades.engine.pack import Pack

# Eight cards each show 40 px on a screen 360 px wide.
LONGEST_ROW = 8


class Rows(NamedTuple):
    cards: Cards  # in the player's order, which a wide screen shows as one fan
    upper: Cards

    @property
    def lower(self) -> Cards:
        return tuple(card for card in self.cards if card not in self.upper)

    def without(self, gone: Cards) -> "Rows":
        """No card changes row until all that are left fit the lower one."""
        cards, upper = (tuple(card for card in row if card not in gone) for row in self)
        return Rows(cards, upper if len(cards) > LONGEST_ROW else ())


def even_rows(cards: Cards) -> Rows:
    return Rows(cards, cards[: (len(cards) + 1) // 2])


@lru_cache(maxsize=1)
def suit_rows(cards: Cards, pack: Pack) -> Rows:
    """Whole suits in each row: in order if they fit so, and then as evenly as can be."""
    first, *others = dict.fromkeys(map(pack.suit_of, cards))
    uppers = [
        tuple(card for card in cards if pack.suit_of(card) in (first, *beside))
        for count in range(len(others))
        for beside in combinations(others, count)
    ]

    def longest(upper: Cards) -> int:
        return max(len(upper), len(cards) - len(upper))

    def fault(upper: Cards) -> tuple[bool, int]:
        return upper != cards[: len(upper)], longest(upper)

    fitting = [upper for upper in uppers if longest(upper) <= LONGEST_ROW]
    return Rows(cards, min(fitting, key=fault)) if fitting else even_rows(cards)
