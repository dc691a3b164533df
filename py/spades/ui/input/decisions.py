"""What the player's taps and drags at the table mean: bids, cards and passes."""

from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.engine.cards import HAND_SIZE, Card, parse_card, parse_suit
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
)
from spades.ui.core import actions
from spades.ui.core.page import Page
from spades.ui.core.words import card_named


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
    if contract > HAND_SIZE and len(view.legal_bids) > 1 and _is_allowed(game, Bid(tricks)):
        page.sheets.confirm(
            "Bid more than there is?",
            f"That makes a contract of {contract}, and a hand has only {HAND_SIZE} tricks. "
            "Your side is sure to be set.",
            f"Bid {tricks} anyway",
            lambda: attempt(page, Bid(tricks)),
        )
    else:
        attempt(page, Bid(tricks))


def _is_allowed(game: Game, move: Move) -> bool:
    try:
        game.mode.check_move(game, move)
        game.after(move)
    except IllegalMoveError:
        return False
    return True


def _tap_card(page: Page, card: Card) -> None:
    game, cues = page.game, page.picture.cues
    # While a change is being drawn in parts, the cards are out of date.
    if game is None or page.picture.part is not None:
        return
    if game.phase == "pass":
        _choose_to_pass(page, game, card, is_chosen=card not in cues.chosen)
    elif (
        page.picture.phase == "play"
        and page.session.settings.tap_twice
        and cues.chosen != (card,)
        and not card_objection(game.hand.table, game.cards, card)
    ):
        page.say(f"Tap {card_named(card, game.hand.rules.pack)} again to play it.", chosen=(card,))
    else:
        attempt(page, Play(card))


def drop_card(page: Page, card: Card) -> None:
    """A drag is no slip of the finger, so Tap twice doesn't ask for another."""
    if (game := page.game) and game.phase == "pass":
        _choose_to_pass(page, game, card, is_chosen=True)
    else:
        attempt(page, Play(card))


def _choose_to_pass(page: Page, game: Game, card: Card, is_chosen: bool) -> None:
    cues, size = page.picture.cues, game.hand.table.pass_size(YOU)
    others = tuple(other for other in cues.chosen if other != card)
    chosen = (*others, card) if is_chosen else others
    page.presenter.show(cues._replace(chosen=chosen[-size:], message=""))


def install(page: Page) -> None:
    page.handle(
        {
            actions.CARD: lambda button: _tap_card(page, parse_card(button.dataset.card)),
            actions.BID: lambda button: bid(page, int(button.dataset.bid)),
            actions.CONTRACT: lambda button: name_contract(page, int(button.dataset.contract)),
            actions.NAME_SUIT: lambda button: attempt(
                page, NameSuit(parse_suit(button.dataset.suit))
            ),
            actions.BLIND_NIL: lambda _: attempt(page, Bid(BLIND)),
            actions.BLIND_SIX: lambda _: attempt(page, BlindSix()),
            actions.LOOK: lambda _: attempt(page, Look()),
            actions.PASS: lambda _: attempt(page, Pass(page.picture.cues.chosen)),
            actions.NEXT_HAND: lambda _: page.session.leave_summary(),
        }
    )
