"""From the engine's `View` to the integers that the features are made of."""

from collections.abc import Iterable

from spades.bots.expert import position
from spades.bots.expert.position import NO_BID, VARIATIONS, Position, note_play
from spades.engine.cards import SPADES, Card
from spades.engine.moves import BLIND
from spades.engine.seats import SEATS
from spades.engine.view import View

_PHASES = {
    "blind": position.BLIND,
    "suit": position.SUIT,
    "bid": position.BID,
    "pass": position.PASS,
    "play": position.PLAY,
    None: position.DONE,
}


def mask(cards: Iterable[Card]) -> int:
    return sum([1 << card for card in cards])


def read_position(view: View) -> Position:
    table, rules = view.table, view.rules
    p = Position(
        variation=VARIATIONS.index(rules.variation),
        cutthroat=int(rules.cutthroat),
        harbor=int(rules.any_spade_breaks),
        penalty=int(rules.bag_penalty),
        blind_nil=int(rules.blind_nil),
        target=rules.target,
        scores=[table.scores[rules.side_of(seat)] for seat in SEATS],
        bags=[table.bags[rules.side_of(seat)] * rules.bag_penalty for seat in SEATS],
        phase=_PHASES[view.ask],
        named=table.suit or SPADES,
        bids=[NO_BID if bid is None else max(bid, 0) for bid in table.bids],
        blind=[int(bid == BLIND) for bid in table.bids],
    )
    for seat, card in table.plays:
        note_play(p, seat, card)
    p.turn = view.seat
    return p
