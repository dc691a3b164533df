"""Where a bid's tricks are to come from, in parts that add up to the bid."""

from collections.abc import Iterator
from typing import NamedTuple

from spades.bots.counting import ranking_of
from spades.bots.reasons.words import counted, full_name, in_words, listed, whose
from spades.bots.standard.valuation import sure_tricks
from spades.engine.cards import SPADES, SUITS
from spades.engine.moves import is_nil
from spades.engine.view import View

_HIGH_SPADES = 4  # so many from the top count as high


class Sources(NamedTuple):
    """Tricks, the surest kinds first."""

    sure_spades: int
    aces: int
    other_spades: int  # high ones with guards, and long ones
    kings: int
    ruffs: int
    covering: int  # a partner's nil leaves its tricks to this hand
    queens: int

    @property
    def spades(self) -> int:
        return self.sure_spades + self.other_spades

    @property
    def side_cards(self) -> int:
        return self.aces + self.kings + self.queens

    def first(self, tricks: int) -> "Sources":
        """The surest, up to so many tricks."""
        before = [sum(self[:place]) for place in range(len(self))]
        return Sources(*(min(own, max(tricks - n, 0)) for own, n in zip(self, before, strict=True)))


def sources_of(view: View) -> Sources:
    """No card is counted twice, and a high one only in a suit that is long enough to guard it."""
    pack = view.rules.pack
    depth = ranking_of(pack).depth
    spades, *sides = ([depth[c] for c in pack.in_suit(view.hand, suit)][::-1] for suit in SUITS)
    guarded = sum(place < min(len(spades), _HIGH_SPADES) for place in spades)
    high = max(guarded, sure := sure_tricks(pack, view.hand))
    long = max(min(len(spades) - round(len(pack.suits[SPADES]) / 4), len(spades) - high), 0)
    aces, kings, queens = (sum(n in suit and len(suit) > n for suit in sides) for n in range(3))
    short = sum(max(2 - len(suit), 0) for suit in sides) or any(len(suit) == 2 for suit in sides)
    ruffs = min(short, max(len(spades) - max(high + long, 1), 0)) * (not view.rules.spades_last)
    covers = view.partner is not None and is_nil(view.table.bids[view.partner])
    return Sources(sure, aces, high + long - sure, kings, ruffs, int(covers), queens)


def tallies(view: View, bid: int, head: str) -> Iterator[str]:
    """The same sum in fewer and fewer words. A `head`, if any, comes first in each."""
    held = sources_of(view)
    used = held.first(bid)
    honors = [
        _some(used.aces, held.aces, "side ace"),
        _some(used.kings, held.kings, "king" if used.aces else "side king"),
        _some(used.queens, held.queens, "queen" if used.aces or used.kings else "side queen"),
    ]
    ruffs = f"{counted(used.ruffs, 'trick')} by trumping" * bool(used.ruffs)
    all_honors = (
        honors[0] if used.aces == used.side_cards else _some(used.side_cards, 0, "high side card")
    )
    cards = used.spades + used.ruffs + used.side_cards
    tail = []
    if view.partner is not None and used.covering:
        tail.append(f"one{' trick' * (not cards)} for covering {whose(view.partner)} nil")
    if luck := bid - sum(used):
        tail.append(
            f"{in_words(luck)} by luck" if sum(used) else f"{counted(luck, 'trick')} by luck"
        )
    for parts in (
        [_spades(view, used), *honors, ruffs],
        [_spades(view, used), all_honors, ruffs],
        [_some(used.spades + used.ruffs, 0, "spade trick"), all_honors],
        [_some(cards, 0, "likely trick")],
    ):
        yield listed(filter(None, [head, *parts, *tail]))


def _spades(view: View, used: Sources) -> str:
    pack = view.rules.pack
    held, count = pack.in_suit(view.hand, SPADES), used.spades
    if used.other_spades and len(held) > 3:
        share = "all" if count == len(held) else f"{in_words(count)} of"
        return f"{share} <your> {counted(len(held), 'spade')}"
    if count == 1:
        return f"the {full_name(pack, held[-1])}"
    return _some(count, 0, "high spade")


def _some(count: int, held: int, noun: str) -> str:
    """`a king`, `two kings`, `one of three kings`, or nothing."""
    if 0 < count < held:
        return f"{in_words(count)} of {counted(held, noun)}"
    return counted(count, noun) if count > 1 else f"a {noun}" * count
