"""Hint, Undo and Replay, where the mode allows them."""

from collections.abc import Iterator

from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.storage.stored import Stored
from spades.engine.cards import SUIT_NAMES
from spades.engine.errors import IllegalMoveError
from spades.engine.moves import (
    Bid,
    BlindSix,
    Look,
    Move,
    NameSuit,
    Pass,
    Play,
    TalkDown,
    bid_name,
)
from spades.engine.table import Table
from spades.ui.browser.dom import by_id, focus, window
from spades.ui.core.actions import Action
from spades.ui.core.announcer import announce
from spades.ui.core.controls import Control, Shortcut, offer
from spades.ui.core.page import Page
from spades.ui.core.words import card_named, cards_named, contract_named

_PATIENCE_MS = 400
_THINKING = "Thinking…"

HELP_EXPLAINED = Stored("help-explained", bool, False, "note about help")
_HINT, _UNDO, _REPLAY = Action("hint"), Action("undo"), Action("replay")


def _has(picture: Picture, aid: str) -> bool:
    return picture.game is not None and aid in picture.game.mode.aids


offer(
    Control(
        "toolbar",
        30,
        _UNDO,
        "Undo",
        "undo",
        lambda picture: _has(picture, "undo") and picture.screen in ("table", "summary"),
        lambda picture: picture.game and picture.game.can_undo,
    ),
    Control(
        "toolbar", 40, _HINT, "Hint", "hint", lambda p: _has(p, "hint") and p.screen == "table"
    ),
    Control(
        "This deal",
        20,
        _REPLAY,
        "Replay this deal",
        "replay",
        lambda picture: _has(picture, "undo") and picture.screen != "over",
    ),
    Shortcut("u", _UNDO, "Undo"),
    Shortcut("h", _HINT, "Hint"),
)


def _undo(page: Page) -> None:
    if page.game and page.game.can_undo:
        page.session.undo()
        announce("Undone. It’s your turn again.")


def _replay(page: Page) -> None:
    cost = ", and the hand counts as helped" * bool(page.game and page.game.mode.is_recorded)
    text = f"What has been played in this hand is taken back{cost}."
    page.sheets.confirm(
        "Replay this deal?", text, "Replay", page.sheets.closing(page.session.replay)
    )


def suggestion(move: Move, table: Table) -> str:
    pack, contract = table.rules.pack, contract_named(table, move)
    match move:
        case Play(card):
            return f"Play {card_named(card, pack)}"
        case Bid(tricks) if contract is None:
            return f"Bid {bid_name(tricks)}"
        case Bid() | TalkDown():
            return f"Make it {contract}"
        case Pass(cards):
            return f"Pass {cards_named(cards, pack)}"
        case NameSuit(suit):
            return f"Name {SUIT_NAMES[suit]}"
        case BlindSix():
            return "Bid blind six"
        case Look():
            return "Look at your cards"


def _hint(page: Page) -> None:
    if page.game and "hint" not in page.game.mode.aids:
        page.say(f"There are no hints in {page.game.mode.name}.")
    elif page.picture.phase == "wait":
        page.say("Ask for a hint on your turn.")
    elif page.picture.screen == "table" and page.picture.cues.message != _THINKING:
        page.session.mark_helped()
        if page.game and page.game.hand.view(YOU).ask:
            page.presenter.think(_saying_if_slow(page, _advise(page, page.game)))


def _saying_if_slow(page: Page, thought: Iterator[None]) -> Iterator[None]:
    due = window.performance.now() + _PATIENCE_MS
    for _ in thought:
        if window.performance.now() > due and page.picture.cues.message != _THINKING:
            page.say(_THINKING)
        yield


def _advise(page: Page, game: Game) -> Iterator[None]:
    try:
        advice = yield from game.mode.advice(game)
    except IllegalMoveError as refusal:
        page.say(str(refusal))
        return
    words = f"{suggestion(advice.move, game.hand.table)}."
    announce(f"Hint: {words} {advice.reason}".rstrip())
    # Advice that comes without a reason is shown as the bare move.
    message = "" if advice.reason else words
    page.presenter.show(page.picture.cues._replace(hint=advice, message=message, typed_one=False))
    if marked := by_id("stage").querySelector("button.is-hinted"):
        focus(marked)


def _explain_first_help(page: Page, picture: Picture) -> None:
    store, game = page.session.store, picture.game
    is_helped_now = any(change.cause in ("help", "undo") for change in picture.news)
    if is_helped_now and game and game.mode.is_recorded and not store.get(HELP_EXPLAINED):
        store.set(HELP_EXPLAINED, True)
        page.notices.mention(
            "help", "This hand now counts as helped. A helped hand earns no rating or honor."
        )


def install(page: Page) -> None:
    page.drawn.connect(lambda picture: _explain_first_help(page, picture))
    page.handle(
        {
            _HINT: lambda _: _hint(page),
            _UNDO: lambda _: _undo(page),
            _REPLAY: lambda _: _replay(page),
        }
    )
