"""A puzzle's theme, its difficulty, and the idea that keeps it from repeating another."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.app.puzzles.themes import theme_of
from spades.app.review.outcomes import Outcome
from spades.engine.cards import SPADES
from spades.engine.moves import NIL, Bid, Move, Play
from spades.engine.table import winning_play
from spades.engine.view import View

_MANY_CARDS = 4  # that aren't equal


class Slot(NamedTuple):
    """Puzzles that share all of these feel alike."""

    theme: str
    difficulty: int | None = None  # until it is known
    idea: str = ""


class Picks(NamedTuple):
    """What each would play."""

    habit: Move
    easy: Move
    standard: Move
    expert: Move


def theme(view: View, ahead: Outcome, behind: Outcome) -> str:
    """Mostly by the part of the score that the answer gains in."""
    usual = theme_of(view)
    if view.ask != "play" or usual in ("last-hand", "jokers"):
        return usual
    parts = {**behind.points, **ahead.points}
    part = max(parts, key=lambda name: ahead.points.get(name, 0) - behind.points.get(name, 0))
    ours = {
        f"nil {view.seat}": "nil",
        f"nil {view.partner}": "covering",
        f"contract {view.side}": "play",
    }
    return "bags" if part.startswith("bags") else ours.get(part, "setting")


def difficulty(view: View, best: Move, picks: Picks, moves: Sequence[Move]) -> int:
    """By who misses it, and by how many cards there are to choose among."""
    is_wide = view.ask == "play" and len(moves) >= _MANY_CARDS
    if picks.expert != best:
        return 2
    return (picks.standard != best) + is_wide


def idea(view: View, best: Move, moves: Sequence[Move]) -> str:
    if not isinstance(best, Play):
        return "nil" if best == Bid(NIL) else "least" if best in moves[:2] else "more"
    pack, trick, card = view.rules.pack, view.table.trick, best.card
    suit = pack.suit_of(card)
    in_suit = pack.sorted(pack.in_suit((m.card for m in moves if isinstance(m, Play)), suit))
    height = "high" if card == in_suit[-1] else "low" if card == in_suit[0] else "middle"
    if not trick:
        return f"lead {height}{' spade' * (suit == SPADES)}"
    if pack.beats(card, winning_play(view.rules, trick)[1]):
        return f"{'win' if suit == view.table.led else 'trump'} {height}"
    return f"{'duck' if suit == view.table.led else 'discard'} {height}"
