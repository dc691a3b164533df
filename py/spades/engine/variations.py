"""The mechanics of the standard game, and each variation and house as a change to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from spades.engine.seats import Seat


@dataclass(frozen=True, kw_only=True)
class Mechanics:
    sides: tuple[tuple[Seat, ...], ...] = ((0, 2), (1, 3))

    fixed_bids: tuple[int, ...] = tuple(range(14))  # open whatever the hand holds
    bids_suit_length: bool = False  # the number held in a suit may be bid too
    suit_is_named: bool = False  # the first bidder chooses that suit
    side_needs_nil: bool = False

    always_blind: bool = False
    blind_nil_by_default: bool = False
    blind_deficit: int | None = 100  # None: open at any score
    one_blind_a_side: bool = True
    exchange_size: int = 2  # after a blind nil

    first_lead_offset: int = 1  # seats to the dealer's left
    any_spade_breaks: bool = False
    lowest_card_only: bool = False
    spades_last: bool = False

    trick_points: int = 10
    overtrick_points: int = 1
    nil_trick_points: int = 1
    games_to_win: int = 1


class Variant(NamedTuple):
    title: str
    summary: str
    mechanics: Mechanics = Mechanics()

    @property
    def changes(self) -> Mapping[str, object]:
        """The mechanics that differ from the standard game's."""
        mechanics = vars(self.mechanics).items()
        return {name: value for name, value in mechanics if value != getattr(Mechanics, name)}


VARIATIONS = {
    "standard": Variant("Standard", "Bid any number, or nil."),
    "whiz": Variant(
        "Whiz",
        "Bid the number of spades you hold, or nil.",
        Mechanics(fixed_bids=(0,), bids_suit_length=True),
    ),
    "suicide": Variant(
        "Suicide", "One player on each side must bid nil.", Mechanics(side_needs_nil=True)
    ),
    "crawl": Variant(
        "Crawl",
        "Everyone bids 3, and may play only their lowest card in a suit.",
        Mechanics(fixed_bids=(3,), lowest_card_only=True),
    ),
    "frizz": Variant(
        "Frizz",
        "Bid 4, the number of spades you hold, or nil.",
        Mechanics(fixed_bids=(0, 4), bids_suit_length=True),
    ),
    "frill": Variant("Frill", "Bid 4 or nil.", Mechanics(fixed_bids=(0, 4))),
    "double-nil": Variant(
        "Double Nil",
        "Everyone bids blind nil. The first to win two games takes the match.",
        Mechanics(
            fixed_bids=(), always_blind=True, exchange_size=0, nil_trick_points=0, games_to_win=2
        ),
    ),
    "naughty-whiz": Variant(
        "Naughty Whiz",
        "The first bidder names a suit. Bid the number you hold in it, or nil.",
        Mechanics(fixed_bids=(0,), bids_suit_length=True, suit_is_named=True),
    ),
    "vanity": Variant(
        "Vanity",
        "Bid the number of spades you hold, and keep them until your other suits are gone.",
        Mechanics(fixed_bids=(), bids_suit_length=True, spades_last=True),
    ),
    "mirror": Variant(
        "Mirror",
        "Bid the number of spades you hold.",
        Mechanics(fixed_bids=(), bids_suit_length=True),
    ),
}

HOUSES = {
    "standard": Variant(
        "Standard", "The dealer’s left leads, and blind nil is for a side 100 behind."
    ),
    "safe-harbor": Variant(
        "Safe Harbor",
        "The lead is across from the dealer, any spade played breaks spades, a nil’s tricks "
        "are bags only, and anyone may bid blind nil, with no exchange.",
        Mechanics(
            first_lead_offset=2,
            any_spade_breaks=True,
            nil_trick_points=0,
            blind_nil_by_default=True,
            blind_deficit=None,
            one_blind_a_side=False,
            exchange_size=0,
        ),
    ),
}

CUTTHROAT = Variant(
    "Cutthroat",
    "No partners, and one winner.",
    Mechanics(sides=((0,), (1,), (2,), (3,)), exchange_size=0),
)
