"""Bids typed as digits. Those from 10 to 13 take two keys, so a 1 waits for what follows."""

from math import inf

from spades.app.play.roster import YOU
from spades.engine.moves import NIL
from spades.ui.core.page import Page
from spades.ui.input.decisions import bid, name_contract

_SAME_NUMBER_MS = 3000  # two digits this close together may be one number
_DIGITS = tuple("0123456789")
_SECOND_DIGITS = ("0", "2", "3")  # a second 1 bids nothing by itself
_CANCELING_KEYS = ("Escape", "Backspace", "Tab", "Home", "End")
TOO_EARLY = "Your 1 came too early, so nothing is bid. Type your bid again."


class TypedBids:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._one_typed_at = -inf

    def hear(self, key: str, time: float) -> bool:
        """Takes every key, on the player's turn or not. True if the key was part of a bid."""
        if key == "Shift":  # which some keyboards need for a digit
            return False
        follows_a_one = time - self._one_typed_at < _SAME_NUMBER_MS
        self._one_typed_at = time if key == "1" else -inf
        page = self._page
        if page.picture.phase != "bid":
            return False
        if page.picture.cues.typed_one and _settles_a_one(key):
            return self._settle(key)
        if key == "1":
            for_one = "" if self._names_contract else "Enter for 1, or "
            page.say(f"1… Press {for_one}0–3 for 10 to 13.", typed_one=True)
        elif key in _SECOND_DIGITS and follows_a_one:
            # The table never showed that 1, and this digit alone is not what was meant.
            page.say(TOO_EARLY)
        elif key in _DIGITS:
            self._enter(int(key))
        elif key in ("n", "N"):
            self._enter(NIL)
        else:
            return False
        return True

    @property
    def _names_contract(self) -> bool:
        game = self._page.game
        return bool(game and game.hand.view(YOU).contract_moves)

    def _enter(self, number: int) -> None:
        """A typed number means what the chip with that number means."""
        (name_contract if self._names_contract else bid)(self._page, number)

    def _settle(self, key: str) -> bool:
        page = self._page
        self._one_typed_at = -inf
        page.presenter.show(page.picture.cues._replace(typed_one=False, message=""))
        if key != "Enter" and key not in _DIGITS:
            return key == "Backspace"
        self._enter(1 if key == "Enter" else 10 + int(key))
        return True


def _settles_a_one(key: str) -> bool:
    return key in (*_DIGITS, "Enter", *_CANCELING_KEYS) or key.startswith("Arrow")
