"""How the player likes the table."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Annotated

from spades.app.storage.codec import Codec
from spades.app.storage.stored import Stored
from spades.engine.cards import SUIT_LETTERS, Cards
from spades.engine.errors import SpadesError, quoted
from spades.engine.pack import Pack

CHOICES: Mapping[str, tuple[str, ...]] = {
    "card_size": ("small", "medium", "large"),
    "cloth": ("emerald", "midnight", "plum", "walnut"),
    "card_back": ("swords", "compass", "peacock", "deco"),
    "suit_order": ("DCH", "HCD", "HDC"),
    "speed": ("stately", "brisk", "off"),
    "cover_screen": ("report", "inbox", "spreadsheet", "editor", "dashboard", "curtain", "plan"),
    "panic_key": ("`", "\\", "F2"),
}


def _is_valid(name: str, value: object) -> bool:
    return value in CHOICES[name] if name in CHOICES else isinstance(value, bool)


@dataclass(frozen=True)
class Settings:
    tram: bool = True
    play_forced: bool = False
    tap_twice: bool = False
    warn_me: bool = False
    card_size: str = "medium"
    four_color: bool = False
    cloth: str = "emerald"
    card_back: str = "swords"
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
            if not _is_valid(name, value):
                raise SpadesError(f"The setting {name} can’t be {quoted(value)}.")

    def arrange(self, cards: Cards, pack: Pack) -> Cards:
        """Cards in the order that the player holds them, left to right."""
        suits = "S" + self.suit_order if self.spades_left else self.suit_order + "S"
        direction = -1 if self.high_first else 1

        def place(card: int) -> tuple[int, int]:
            return suits.index(SUIT_LETTERS[pack.suit_of(card)]), direction * pack.rank_of(card)

        return tuple(sorted(cards, key=place))


def _read(record: object) -> Settings:
    """A setting that is missing, or has a value from another version, takes its default."""
    if not isinstance(record, Mapping):
        raise SpadesError("The settings are not a list of names and values.")
    names = (field.name for field in fields(Settings))
    return Settings(**{name: record[name] for name in names if _is_valid(name, record.get(name))})


SETTINGS = Stored(
    "settings", Annotated[Settings, Codec(_read, asdict)], Settings(), "settings", lambda _: "Saved"
)
