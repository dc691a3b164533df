"""How the player likes the table."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields

from spades.engine.cards import SUIT_LETTERS, Cards, rank_of, suit_of
from spades.engine.errors import SpadesError, quoted
from spades.engine.records import Record

CHOICES: Mapping[str, tuple[str, ...]] = {
    "card_size": ("small", "medium", "large"),
    "suit_order": ("DCH", "HCD", "HDC"),
    "speed": ("stately", "brisk", "off"),
    "cover_screen": ("report", "inbox", "spreadsheet", "editor", "dashboard", "curtain", "plan"),
    "panic_key": ("`", "\\", "F2"),
}


@dataclass(frozen=True)
class Settings:
    tram: bool = True
    tap_twice: bool = False
    card_size: str = "medium"
    four_color: bool = False
    suit_order: str = "DCH"  # the side suits, left to right
    high_first: bool = True
    spades_left: bool = True
    speed: str = "stately"
    classic: bool = False
    cover_screen: str = "spreadsheet"
    cover_fullscreen: bool = True
    panic_key: str = "`"

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not (value in CHOICES[name] if name in CHOICES else isinstance(value, bool)):
                raise SpadesError(f"The setting {name} can’t be {quoted(value)}.")

    def arrange(self, cards: Cards) -> Cards:
        """Cards in the order that the player holds them, left to right."""
        suits = "S" + self.suit_order if self.spades_left else self.suit_order + "S"
        direction = -1 if self.high_first else 1

        def place(card: int) -> tuple[int, int]:
            return suits.index(SUIT_LETTERS[suit_of(card)]), direction * rank_of(card)

        return tuple(sorted(cards, key=place))


def settings_record(settings: Settings) -> Record:
    return asdict(settings)


def read_settings(record: object) -> Settings:
    """Missing settings take their defaults, and unknown ones are ignored."""
    if not isinstance(record, Mapping):
        raise SpadesError("The settings are not a list of names and values.")
    return Settings(**{f.name: record[f.name] for f in fields(Settings) if f.name in record})
