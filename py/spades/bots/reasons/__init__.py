"""One-line reasons, true of the position as the seat sees it, for any legal move."""

from collections.abc import Sequence

from spades.bots.names import COMPANY, Name
from spades.bots.reasons import before_play
from spades.bots.reasons.bids import bid_reason, talk_down_reason
from spades.bots.reasons.cards import card_reason
from spades.bots.reasons.voice import spoken
from spades.bots.reasons.words import LISTENER
from spades.engine.errors import IllegalMoveError
from spades.engine.moves import Bid, BlindSix, Look, Move, NameSuit, Pass, Play, TalkDown, move_code
from spades.engine.view import View


def explain(view: View, move: Move, names: Sequence[Name] = COMPANY) -> str:
    """The plan behind a move: advice for seat 0, and narration for the others.

    It may mention the seat's own cards. `names` go by seat, and seat 0 is always "you".
    """
    return spoken(plan_of(view, move), view.seat, is_advice=view.seat == LISTENER, names=names)


def narrate(view: View, move: Move, names: Sequence[Name] = COMPANY) -> str:
    """As `explain`, but of a move that has been made, even by seat 0."""
    return spoken(plan_of(view, move), view.seat, is_advice=False, names=names)


def plan_of(view: View, move: Move) -> str:
    """The reason, with the marks that `voice` reads."""
    if move not in view.legal_moves():
        raise IllegalMoveError(f"The move {move_code(move)} isn’t open to this seat now.")
    match move:
        case Play(card):
            return card_reason(view, card)
        case Bid(tricks):
            return bid_reason(view, tricks)
        case TalkDown(contract):
            return talk_down_reason(view, contract)
        case BlindSix():
            return before_play.six_reason(view)
        case Look():
            return before_play.look_reason(view)
        case NameSuit(suit):
            return before_play.suit_reason(view, suit)
        case Pass(cards):
            return before_play.pass_reason(view, cards)
