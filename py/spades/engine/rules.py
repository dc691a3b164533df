"""Every rule that can differ between matches, in one frozen value."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from spades.engine.errors import NewerVersionError, SpadesError, quoted
from spades.engine.options import OPTION_TABLE, Options
from spades.engine.seats import Seat
from spades.engine.variations import CUTTHROAT, HOUSES, VARIATIONS, Mechanics

Side = int

OPTIONS: Mapping[str, tuple[object, ...]] = {
    name: option.values for name, option in OPTION_TABLE.items()
}

# `options` always lists these, as the line protocol promises.
BASIC_OPTIONS = ("target", "bag_penalty", "blind_nil", "house", "variation", "cutthroat")


class Rules(Options, Mechanics):
    """The options, and the mechanics that follow from them. Code never tests a variation's name."""

    def __post_init__(self) -> None:
        super().__post_init__()
        variants = [HOUSES[self.house], VARIATIONS[self.variation]] + [CUTTHROAT] * self.cutthroat
        mechanics = vars(Mechanics())
        for variant in variants:
            mechanics |= variant.changes
        if not self.nil_value:
            mechanics["fixed_bids"] = tuple(bid for bid in mechanics["fixed_bids"] if bid)
        vars(self).update(mechanics)

    @classmethod
    def from_options(cls, options: object) -> "Rules":
        """Missing options take their defaults, and unknown ones are ignored."""
        if not isinstance(options, Mapping):
            raise SpadesError("The rules must be an object of options.")
        known = {name: options[name] for name in OPTIONS if options.get(name) is not None}
        rules = cls(**known)
        if rules.blind_nil_by_default and "blind_nil" not in known:
            with suppress(SpadesError):  # the house's default gives way to what was asked for
                return replace(rules, blind_nil=True)
        return rules

    @classmethod
    def from_record(cls, options: object) -> "Rules":
        """Read stored rules. An unknown option is refused, since ignoring it changes the game."""
        for name, value in options.items() if isinstance(options, Mapping) else ():
            if name not in OPTIONS:
                raise NewerVersionError(f"The rule {quoted(name)}")
            could_be_new = type(value) in (int, str) and type(OPTIONS[name][0]) is not bool
            if could_be_new and value not in OPTIONS[name]:
                raise NewerVersionError(f"The rule {name} as {quoted(value)}")
        return cls.from_options(options)

    def changed_options(self) -> dict[str, Any]:
        """The options that aren't at their defaults."""
        chosen = {name: getattr(self, name) for name in OPTIONS} | {"pack": self.pack.value}
        return {name: value for name, value in chosen.items() if value != OPTIONS[name][0]}

    def options(self) -> dict[str, Any]:
        """The six basic options, and any other that isn't at its default."""
        return {name: getattr(self, name) for name in BASIC_OPTIONS} | self.changed_options()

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

    @property
    def nil_points(self) -> int:
        return self.nil_value

    @property
    def blind_nil_points(self) -> int:
        return 2 * self.nil_value

    @property
    def bag_limit_points(self) -> int:
        return -self.trick_points * self.bag_limit

    @property
    def losing_score(self) -> int | None:
        return None if self.lose_at == "never" else self.lose_at

    @property
    def counts_hands(self) -> bool:
        """Whether any rule depends on a hand's number."""
        return bool(self.hands) or self.first_hand == "itself"

    @property
    def has_last_word(self) -> bool:
        """Whether any rule gives one seat of a side the last word."""
        return self.bidding == "sides" or self.blind_six

    def bids_itself(self, hand_number: int) -> bool:
        return hand_number == 1 and self.first_hand == "itself"

    def side_of(self, seat: Seat) -> Side:
        return seat % len(self.sides)

    def partner_of(self, seat: Seat) -> Seat | None:
        return None if self.cutthroat else (seat + 2) % 4
