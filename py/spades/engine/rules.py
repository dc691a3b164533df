"""Every rule that can differ between matches, in one frozen value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any, TypeVar

from spades.engine.cards import SPADES, Card
from spades.engine.errors import SpadesError, quoted
from spades.engine.seats import Seat
from spades.engine.variations import CUTTHROAT, HOUSES, VARIATIONS

Side = int
_T = TypeVar("_T")

OPTIONS: Mapping[str, tuple[object, ...]] = {
    "target": (500, 300),
    "bag_penalty": (True, False),
    "blind_nil": (False, True),
    "house": tuple(HOUSES),
    "variation": tuple(VARIATIONS),
    "cutthroat": (False, True),
}


def _follows(standard: _T) -> _T:
    """A rule that the options decide, given with its value in the standard game."""
    return field(default=standard, init=False, repr=False, compare=False)


@dataclass(frozen=True)
class Rules:
    """Six options, and the rules that follow from them. Code reads the latter, never a name."""

    target: int = 500
    bag_penalty: bool = True
    blind_nil: bool = False
    house: str = "standard"
    variation: str = "standard"
    cutthroat: bool = False

    sides: tuple[tuple[Seat, ...], ...] = _follows(((0, 2), (1, 3)))

    fixed_bids: tuple[int, ...] = _follows(tuple(range(14)))  # open whatever the hand holds
    bids_suit_length: bool = _follows(False)  # the number held in a suit may be bid too
    suit_is_named: bool = _follows(False)  # the first bidder chooses that suit
    side_needs_nil: bool = _follows(False)

    always_blind: bool = _follows(False)
    blind_nil_by_default: bool = _follows(False)
    blind_deficit: int | None = _follows(100)  # None: open at any score
    one_blind_a_side: bool = _follows(True)
    exchange_size: int = _follows(2)

    first_lead_offset: int = _follows(1)  # seats to the dealer's left
    any_spade_breaks: bool = _follows(False)
    lowest_card_only: bool = _follows(False)
    spades_last: bool = _follows(False)

    trick_points: int = _follows(10)
    overtrick_points: int = _follows(1)
    nil_points: int = _follows(100)
    blind_nil_points: int = _follows(200)
    nil_trick_points: int = _follows(1)
    bag_limit: int = _follows(10)
    bag_limit_points: int = _follows(-100)
    losing_score: int = _follows(-200)
    games_to_win: int = _follows(1)

    def __post_init__(self) -> None:
        for name, values in OPTIONS.items():
            value = getattr(self, name)
            if type(value) is not type(values[0]) or value not in values:
                choices = ", ".join(str(choice).lower() for choice in values)
                raise SpadesError(f"The rule {name} can’t be {quoted(value)}: choose {choices}.")
        variants = [HOUSES[self.house], VARIATIONS[self.variation]] + [CUTTHROAT] * self.cutthroat
        for variant in variants:
            for name, value in variant.changes.items():
                object.__setattr__(self, name, value)
        if self.side_needs_nil and self.cutthroat:
            raise SpadesError(f"{self.variation_title} needs partners, and Cutthroat has none.")

    @classmethod
    def from_options(cls, options: object) -> "Rules":
        """Missing options take their defaults, and unknown ones are ignored."""
        if not isinstance(options, Mapping):
            raise SpadesError("The rules must be an object of options.")
        known = {name: options[name] for name in OPTIONS if options.get(name) is not None}
        return cls(**{"blind_nil": cls(**known).blind_nil_by_default, **known})

    def options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def variation_title(self) -> str:
        return VARIATIONS[self.variation].title

    @property
    def title(self) -> str:
        """The game's name, without its house: `Standard`, `Cutthroat`, `Cutthroat Whiz`."""
        if not self.cutthroat:
            return self.variation_title
        plain = not VARIATIONS[self.variation].changes
        return CUTTHROAT.title if plain else f"{CUTTHROAT.title} {self.variation_title}"

    @property
    def nil_is_a_choice(self) -> bool:
        return 0 in self.fixed_bids

    def side_of(self, seat: Seat) -> Side:
        return seat % len(self.sides)

    def partner_of(self, seat: Seat) -> Seat | None:
        return None if self.cutthroat else (seat + 2) % 4

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes a trick that `best` is winning."""
        return card > best if card // 13 == best // 13 else card // 13 == SPADES


def every_rules() -> Iterator[Rules]:
    """Every combination of options that can be played."""
    for values in product(*OPTIONS.values()):
        try:
            yield Rules.from_options(dict(zip(OPTIONS, values, strict=True)))
        except SpadesError:
            continue
