"""What each of the player's decisions gave away, against the move that Master would have made."""

from collections.abc import Generator
from typing import NamedTuple
from zlib import crc32

from spades.app.features.review.choices import Choice, choices
from spades.app.features.review.orders import BATCH, Order, fill
from spades.app.features.review.samples import Sample
from spades.app.play.roster import Roster
from spades.bots.thinking import think
from spades.engine.hand import Hand
from spades.engine.view import View
from spades.kernel.endings import worth_of
from spades.kernel.reading import read_table
from spades.kernel.stakes import log_odds, squash

JUDGE = "master"
_DEALS = 18 * BATCH


class RatedChoice(NamedTuple):
    position: Hand
    choice: Choice
    points: float  # below zero where the player's move did better


def hand_losses(hand: Hand, roster: Roster) -> Generator[None, None, list[RatedChoice]]:
    """Rate each choice in a finished hand, in steps of a few milliseconds."""
    positions = []
    for position, _ in hand.history():
        positions.append(position)
        yield
    losses = []
    for place, choice in choices([*positions, hand]):
        points = yield from points_lost(choice, roster)
        losses.append(RatedChoice(positions[place], choice, points))
        yield
    return losses


def points_lost(choice: Choice, roster: Roster) -> Generator[None, None, float]:
    """What a move loses against Master's. Fresh deals are used, so that noise favors neither."""
    view, played = choice
    stand_ins = choice.stand_ins()
    if len(set(stand_ins.values())) == 1:
        return 0
    advised = yield from think(JUDGE, view)
    if stand_ins.get(advised) == played:
        return 0
    seed = crc32(f"rating:{view.hand}:{len(view.table.plays)}".encode()) >> 1
    results = yield from fill(Order(view, roster, (advised, played), seed, _DEALS))
    masters, own = Sample(), Sample()
    masters.extend(*results[0])
    own.extend(*results[1])
    chance, lead = masters.chances.over(own.chances), masters.points.over(own.points)
    return worth_in_points(view, chance.mean, lead.mean)


def worth_in_points(view: View, chance: float, lead: float) -> float:
    """A gain in the chance of winning the match and in the lead, by Master's own measure.

    By any other, a move that Master rightly turned down could be rated better than its choice.
    It is given in points at this score, or a lopsided match would make careless play look cheap.
    """
    t, scores = read_table(view), view.table.scores
    us, them = scores[view.side], max(scores[: view.side] + scores[view.side + 1 :])
    behind, ahead = (squash(log_odds(t, us + step, 0, them, 0)) for step in (-100, 100))
    a_point = worth_of(t, view.seat, ahead - behind, 200) / 200
    return worth_of(t, view.seat, chance, lead) / a_point
