"""Hands in which the player makes one planted error. Rules choose it, not the reviewer."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from random import Random
from typing import NamedTuple

from spades.app.play.roster import YOU
from spades.bots import choose
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import NIL, Bid, Move
from spades.engine.rules import Rules
from spades.engine.seats import Seat, clockwise_from, left_of
from spades.engine.view import View
from training.judgement import KINDS

Error = Callable[[Hand, View], Move | None]  # None where the position gives no chance of it
_LAST_HAND_SCORES = (450, 500)  # of 500: nearly any contract that is made goes out


class Planted(NamedTuple):
    kind: str
    hand: Hand
    place: int


def _against(kind: str) -> Error:
    """A move that breaks one of the judgement rules."""

    def error(_: Hand, view: View) -> Move | None:
        accept = KINDS[kind].accept(view)
        return next((move for move in view.legal_moves() if accept and move not in accept), None)

    return error


def _overbid(_: Hand, view: View) -> Move | None:
    bid = choose("standard", view) if view.ask == "bid" else None
    return Bid(min(bid.tricks + 4, 13)) if isinstance(bid, Bid) and bid.tricks != NIL else None


def _duck_a_tight_trick(hand: Hand, view: View) -> Move | None:
    """With one trick at most to spare. Often it is sound: the top spade can wait."""
    table = view.table
    need = table.contract(view.side) - table.contract_tricks(view.side)
    return _against("take-a-needed-trick")(hand, view) if need >= table.tricks_left - 1 else None


def _duck_the_contract_away(hand: Hand, view: View) -> Move | None:
    """Such a duck, on a deal where Standard is then set and would otherwise not have been."""

    def is_set(position: Hand) -> bool:
        return _finished(position, "standard").score().sides[view.side].has("set")

    duck = _duck_a_tight_trick(hand, view)
    return duck if duck and is_set(hand.after(duck)) and not is_set(hand) else None


# A blunder hands over a nil or a contract.
BLUNDERS: dict[str, Error] = {
    "partner’s nil left uncovered": _against("cover-the-nil"),
    "own nil broken for nothing": _against("duck-as-nil"),
    "opponent’s nil rescued": _against("let-their-nil-win"),
    "nil with the ace of spades": _against("no-nil-with-the-ace-of-spades"),
    "bid four too high": _overbid,
    "contract ducked away": _duck_the_contract_away,
}
_NEED_A_NIL = set(list(BLUNDERS)[:3])
# A slip gives away one trick, which often costs nothing.
SLIPS: dict[str, Error] = {
    "partner’s winner trumped": _against("spare-partners-winner"),
    "useful trick ducked": _against("take-a-needed-trick"),
    "trick ducked with one at most to spare": _duck_a_tight_trick,
}


def planted(
    errors: Mapping[str, Error], each: int, seed: str, is_last_hand: bool = False
) -> Iterator[Planted]:
    """Standard plays until some seat has the chance to err, and that seat becomes the player's.

    A deal gives one error of a kind at most. Easy and Standard take turns to finish the player's
    hand, which adds slighter faults of theirs.
    """
    wanted = dict.fromkeys(errors, each)
    for number in count():
        if not (sought := [name for name in errors if wanted[name]]):
            return
        hand = _dealt(f"{seed}:{number}", is_last_hand)
        while sought and (seat := hand.turn) is not None:
            view = hand.view(seat)
            if view.ask == "play" and NIL not in view.table.bids and set(sought) <= _NEED_A_NIL:
                break
            for name in tuple(sought):
                if move := errors[name](hand, view):
                    sought.remove(name)
                    wanted[name] -= 1
                    level = ("standard", "easy")[wanted[name] % 2]
                    erred = _seen_from(hand, seat).after(move)
                    yield Planted(name, _finished(erred, level), len(hand.moves))
            hand = hand.after(choose("standard", view))


def _dealt(seed: str, is_last_hand: bool) -> Hand:
    hand, random = Match.start(Rules(), seed).hand, Random(seed)
    if not is_last_hand:
        return hand
    scores = tuple(random.randrange(*_LAST_HAND_SCORES) for _ in range(2))
    bags = tuple(score % 10 for score in scores)
    return Hand.start(hand.rules, hand.deal._replace(scores=scores, bags=bags, number=9))


def _seen_from(hand: Hand, seat: Seat) -> Hand:
    deal, turn = hand.deal, -1 if seat % 2 else 1
    deal = deal._replace(
        dealer=left_of(deal.dealer, -seat),
        hands=tuple(deal.hands[other] for other in clockwise_from(seat)),
        scores=deal.scores[::turn],
        bags=deal.bags[::turn],
    )
    return Hand.start(hand.rules, deal).after_all(hand.moves)


def _finished(hand: Hand, level: str) -> Hand:
    while (seat := hand.turn) is not None:
        hand = hand.after(choose(level if seat == YOU else "standard", hand.view(seat)))
    return hand
