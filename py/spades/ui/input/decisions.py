"""What the player's taps at the table mean: bids, cards, passes, Undo and Hint."""

from collections.abc import Iterator

from spades.app.play.roster import YOU
from spades.bots import LEVELS
from spades.bots.thinking import think_advice
from spades.engine.cards import HAND_SIZE, SUIT_NAMES, Card, parse_card, parse_suit
from spades.engine.errors import IllegalMoveError
from spades.engine.legality import card_objection
from spades.engine.moves import (
    BLIND,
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
from spades.engine.view import View
from spades.ui.browser.dom import by_id, focus, window
from spades.ui.core.announcer import announce
from spades.ui.core.page import Page
from spades.ui.core.words import card_named, cards_named, contract_named

_PATIENCE_MS = 400
_THINKING = "Thinking…"


def attempt(page: Page, move: Move) -> None:
    try:
        page.session.make_move(move)
    except IllegalMoveError as objection:
        page.say(str(objection))


def name_contract(page: Page, contract: int) -> None:
    moves = page.game.hand.view(YOU).contract_moves if page.game else {}
    if contract in moves:
        attempt(page, moves[contract])
    elif moves:
        page.say(f"Name your side’s total, from {min(moves)} to {max(moves)}.")


def bid(page: Page, tricks: int) -> None:
    game = page.game
    if game is None:
        return
    view = game.hand.view(YOU)
    contract = view.table.contract(view.side) + tricks
    # In a lesson, Dottie says what is wrong with it.
    is_free = tricks in view.legal_bids and len(view.legal_bids) > 1 and not game.kind.is_scripted
    if contract > HAND_SIZE and is_free:
        page.sheets.confirm(
            "Bid more than there is?",
            f"That makes a contract of {contract}, and a hand has only {HAND_SIZE} tricks. "
            "Your side is sure to be set.",
            f"Bid {tricks} anyway",
            lambda: attempt(page, Bid(tricks)),
        )
    else:
        attempt(page, Bid(tricks))


def _tap_card(page: Page, card: Card) -> None:
    game, cues = page.game, page.picture.cues
    # While a change is being drawn in parts, the cards are out of date.
    if game is None or page.picture.part is not None:
        return
    if game.phase == "pass":
        others = tuple(other for other in cues.chosen if other != card)
        chosen = others if card in cues.chosen else (*others, card)
        size = game.hand.table.pass_size(YOU)
        page.presenter.show(cues._replace(chosen=chosen[-size:], message=""))
    elif (
        game.phase == "play"
        and page.session.settings.tap_twice
        and cues.chosen != (card,)
        and not card_objection(game.hand.table, game.cards, card)
    ):
        page.say(f"Tap {card_named(card, game.hand.rules.pack)} again to play it.", chosen=(card,))
    else:
        attempt(page, Play(card))


def _undo(page: Page) -> None:
    if page.game and page.game.can_undo:
        page.session.undo()
        announce("Undone. It’s your turn again.")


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
    if page.game and not page.game.kind.allows_help:
        page.say(f"There are no hints in {page.game.mode.name}.")
    elif page.picture.phase == "wait":
        page.say("Ask for a hint on your turn.")
    elif page.picture.screen == "table" and page.picture.cues.message != _THINKING:
        page.session.mark_helped()
        if page.game and (view := page.game.hand.view(YOU)).ask:
            page.presenter.think(saying_if_slow(page, _advise(page, view)))


def saying_if_slow(page: Page, thought: Iterator[None]) -> Iterator[None]:
    due = window.performance.now() + _PATIENCE_MS
    for _ in thought:
        if window.performance.now() > due and page.picture.cues.message != _THINKING:
            page.say(_THINKING)
        yield


def _advise(page: Page, view: View) -> Iterator[None]:
    advice = yield from think_advice(LEVELS[-1], view)
    announce(f"Hint: {suggestion(advice.move, view.table)}. {advice.reason}")
    page.presenter.show(page.picture.cues._replace(hint=advice, message="", typed_one=False))
    if marked := by_id("stage").querySelector("button.is-hinted"):
        focus(marked)


def install(page: Page) -> None:
    page.actions |= {
        "card": lambda button: _tap_card(page, parse_card(button.dataset.card)),
        "bid": lambda button: bid(page, int(button.dataset.bid)),
        "contract": lambda button: name_contract(page, int(button.dataset.contract)),
        "suit": lambda button: attempt(page, NameSuit(parse_suit(button.dataset.suit))),
        "blind": lambda _: attempt(page, Bid(BLIND)),
        "six": lambda _: attempt(page, BlindSix()),
        "look": lambda _: attempt(page, Look()),
        "pass": lambda _: attempt(page, Pass(page.picture.cues.chosen)),
        "undo": lambda _: _undo(page),
        "hint": lambda _: _hint(page),
        "next-hand": lambda _: page.session.leave_summary(),
    }
