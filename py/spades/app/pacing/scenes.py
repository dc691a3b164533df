"""Which scenes a move earns, and the memory that keeps Undo from staging one twice."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.engine.cards import HAND_SIZE, SPADES, Card
from spades.engine.moves import BlindSix, Play, is_nil
from spades.engine.rules import Side
from spades.engine.scoring import BIG_CONTRACT
from spades.engine.seats import Seat
from spades.engine.table import Table

# The biggest news first.
SceneKind = Literal[
    "curtain call",
    "match won",
    "game won",
    "all thirteen",
    "ten for 200",
    "blind six made",
    "nil made",
    "set",
    "bag penalty",
    "nil broken",
    "blind six bid",
    "spades drawn",
]
TRIUMPHS = ("ten for 200", "blind six made", "nil made")  # these get fireworks and a fanfare


class Scene(NamedTuple):
    kind: SceneKind
    seats: tuple[Seat, ...]  # whom it is about
    card: Card | None = None


def scenes_earned(before: Game, after: Game) -> Iterator[Scene]:
    """The scenes for the one move that leads from `before` to `after`."""
    earlier, table, move = before.hand.table, after.hand.table, after.hand.moves[-1]
    if isinstance(move, BlindSix) and table.six is not None:
        yield Scene("blind six bid", table.rules.sides[table.six])
    if not isinstance(move, Play):
        return
    if after.hand.is_over:
        yield from _closing_scenes(after)
    if not table.trick:
        for side, seats in enumerate(table.rules.sides):
            if _is_set(table, side) and not _is_set(earlier, side):
                yield Scene("set", seats)
            if earlier.contract_tricks(side) < table.contract(side) <= table.contract_tricks(side):
                yield from _made_scenes(table, side)
        if is_nil(table.bids[table.leader]) and table.won[table.leader] == 1:
            yield Scene("nil broken", (table.leader,))
    (seat, card), suit_of = table.plays[-1], table.rules.pack.suit_of
    if suit_of(card) == SPADES and all(suit_of(other) != SPADES for _, other in earlier.plays):
        yield Scene("spades drawn", (seat,), card)


def _is_set(table: Table, side: Side) -> bool:
    """Whether the contract is out of reach. A contract over 13 counts from the first trick won."""
    reach = table.contract_tricks(side) + table.tricks_left
    return any(table.won) and reach < table.contract(side)


def _made_scenes(table: Table, side: Side) -> Iterator[Scene]:
    seats = table.rules.sides[side]
    if table.six == side:
        yield Scene("blind six made", seats)
    if table.rules.ten_for_200 and table.contract(side) >= BIG_CONTRACT:
        yield Scene("ten for 200", seats)


def _closing_scenes(game: Game) -> Iterator[Scene]:
    rules, result = game.hand.rules, game.hand.score()
    if game.keeps_score and result.winner is not None:
        yield Scene("match won" if game.match.is_over else "game won", rules.sides[result.winner])
    for seats, score in zip(rules.sides, result.sides, strict=True):
        if sum(game.hand.table.won[seat] for seat in seats) == HAND_SIZE:
            yield Scene("all thirteen", seats)
        for line in score.lines:
            if line.kind == "nil made" and line.seat is not None:
                yield Scene("nil made", (line.seat,))
        if score.has("bags"):
            yield Scene("bag penalty", seats)


class SceneMemory:
    """Gives each scene once a deal, however often Undo lets its move be made again."""

    def __init__(self) -> None:
        self._staged: dict[str, set[Scene]] = {}  # by mode, since one game of each can be open

    def new_scenes(self, change: Change) -> list[Scene]:
        before, after = change.before, change.after
        if change.move:
            staged = self._staged.setdefault(change.move[1].mode.id, set())
            scenes = [scene for scene in scenes_earned(*change.move) if scene not in staged]
            staged.update(scenes)
            return scenes
        is_replaced = (before and before.hand.deal) != (after and after.hand.deal)
        is_afresh = change.cause in ("deal", "onward", "turn")
        is_afresh |= change.cause == "load" and is_replaced
        for game in filter(None, (*change.dropped, (after or before) if is_afresh else None)):
            self._staged.pop(game.mode.id, None)
        is_result = change.cause == "onward" and after and after.is_closed
        if is_result and after and not after.mode.last_hand and after.match.winner is not None:
            return [Scene("curtain call", after.match.rules.sides[after.match.winner])]
        return []
