"""Each variation and each house, stated as the fields of `Rules` that it changes."""

from collections.abc import Mapping
from typing import NamedTuple


class Variant(NamedTuple):
    title: str
    summary: str
    changes: Mapping[str, object]


VARIATIONS = {
    "standard": Variant("Standard", "Bid any number, or nil.", {}),
    "whiz": Variant(
        "Whiz",
        "Bid the number of spades you hold, or nil.",
        {"fixed_bids": (0,), "bids_suit_length": True},
    ),
    "suicide": Variant(
        "Suicide", "One player on each side must bid nil.", {"side_needs_nil": True}
    ),
    "crawl": Variant(
        "Crawl",
        "Everyone bids 3, and may play only their lowest card in a suit.",
        {"fixed_bids": (3,), "lowest_card_only": True},
    ),
    "frizz": Variant(
        "Frizz",
        "Bid 4, the number of spades you hold, or nil.",
        {"fixed_bids": (0, 4), "bids_suit_length": True},
    ),
    "frill": Variant("Frill", "Bid 4 or nil.", {"fixed_bids": (0, 4)}),
    "double-nil": Variant(
        "Double Nil",
        "Everyone bids blind nil. The first to win two games takes the match.",
        {
            "fixed_bids": (),
            "always_blind": True,
            "exchange_size": 0,
            "nil_trick_points": 0,
            "games_to_win": 2,
        },
    ),
    "naughty-whiz": Variant(
        "Naughty Whiz",
        "The first bidder names a suit. Bid the number you hold in it, or nil.",
        {"fixed_bids": (0,), "bids_suit_length": True, "suit_is_named": True},
    ),
    "vanity": Variant(
        "Vanity",
        "Bid the number of spades you hold, and keep them until your other suits are gone.",
        {"fixed_bids": (), "bids_suit_length": True, "spades_last": True},
    ),
}

HOUSES = {
    "standard": Variant(
        "Standard", "The dealer’s left leads, and blind nil is for a side 100 behind.", {}
    ),
    "safe-harbor": Variant(
        "Safe Harbor",
        "The lead is across from the dealer, any spade played breaks spades, a nil’s tricks "
        "are bags only, and anyone may bid blind nil, with no exchange.",
        {
            "first_lead_offset": 2,
            "any_spade_breaks": True,
            "nil_trick_points": 0,
            "blind_nil_by_default": True,
            "blind_deficit": None,
            "one_blind_a_side": False,
            "exchange_size": 0,
        },
    ),
}

CUTTHROAT = Variant(
    "Cutthroat",
    "No partners, and one winner.",
    {"sides": ((0,), (1,), (2,), (3,)), "exchange_size": 0},
)
