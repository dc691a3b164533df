"""Hands that four Experts play, and what can be learned cheaply from one real deal."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, islice
from typing import NamedTuple

from spades.app.review.outcomes import bag_debt
from spades.bots import expert
from spades.bots.master import machine
from spades.engine.hand import Deal, Hand
from spades.engine.moves import NIL, Move
from spades.engine.pack import Pack
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.seats import SEATS, YOU, Seat, left_of
from spades.engine.shuffle import first_dealer, shuffled_hands
from spades.engine.view import View
from spades.kernel import jobs
from spades.kernel.network import LOGIT_ONE
from spades.kernel.reading import as_options, mask, read_table
from spades.kernel.trials import FINENESS, MOST_BAGS

_PASSES = 10_000


class Seam(NamedTuple):
    """A sort of hand in which some themes are common. The cards are always a fair shuffle."""

    themes: tuple[str, ...]
    rules: Rules = Rules()
    tens: range = range(5, 36)  # of each side's score
    bags: range = range(8)
    needs_nil: bool = False


class Ending(NamedTuple):
    points: float  # gained in the side's lead
    code: int  # as `outcomes.ended` reads it


SEAMS = (
    Seam(("bidding", "play", "setting")),
    Seam(("nil", "covering"), needs_nil=True),
    Seam(("bags", "play"), tens=range(25, 48), bags=range(5, 10)),
    Seam(("last-hand",), tens=range(38, 50), bags=range(7)),
    Seam(("jokers",), Rules(pack=Pack.JOKERS)),
    Seam(("nil", "covering"), needs_nil=True),
    Seam(("jokers", "bidding"), READY_MADE["kitchen-table"].rules),
)


def positions(seam: Seam, seed: str) -> list[Hand]:
    """One hand, from the deal to the end."""
    for attempt in count():
        hands = _played_on(Hand.start(seam.rules, _deal(seam, f"{seed}:{attempt}")))
        bidding = list(islice(hands, 1 + len(SEATS)))
        if not seam.needs_nil or NIL in bidding[-1].table.bids:
            break
    return [*bidding, *hands]


def confidence(view: View, move: Move, moves: Sequence[Move]) -> float:
    """How far Expert's network rates the move above the next best, in logits."""
    t, options = read_table(view), [as_options(view.rules.pack, other)[0] for other in moves]
    logits = expert.load().policy(t).logits(*expert.inputs(t, options))
    return (logits.pop(moves.index(move)) - max(logits)) / LOGIT_ONE


def real_endings(position: Hand, moves: Sequence[Move]) -> dict[Move, Ending]:
    """What each move comes to on the deal as it lies, with Expert's networks playing on."""
    pack, t = position.rules.pack, read_table(position.view(position.turn or YOU))
    t.hands = [mask(pack, cards) for cards in position.held]
    options = [1 << as_options(pack, move)[0] for move in moves]
    debts = [round(FINENESS * bag_debt(position.table, bags)) for bags in range(MOST_BAGS)]
    with machine().workspace() as workspace:
        workspace.write("guess.now", t)
        workspace.write("trials.done", 0, len(moves), 0, 0, 0, len(moves), options)
        workspace.write("trials.debts", debts)
        while workspace.run(jobs.TRY_MOVES, _PASSES):
            pass
        points = workspace.read("trials.points", len(moves))
        codes = workspace.read("trials.endings", len(moves))
    return {move: Ending(points[k] / FINENESS, codes[k]) for k, move in enumerate(moves)}


def from_seat(position: Hand, seat: Seat) -> Hand:
    """The same position, with the table turned until that seat is the player's."""
    deal, rules = position.deal, position.rules
    sides = [rules.side_of(left_of(seats[0], seat)) for seats in rules.sides]
    turned = deal._replace(
        dealer=left_of(deal.dealer, -seat),
        hands=tuple(deal.hands[left_of(place, seat)] for place in SEATS),
        scores=tuple(deal.scores[side] for side in sides),
        bags=tuple(deal.bags[side] for side in sides),
        sets=tuple(sorted(sides.index(side) for side in deal.sets)),
    )
    return Hand.start(rules, turned).after_all(position.moves)


def _deal(seam: Seam, seed: str) -> Deal:
    luck = sha256(seed.encode()).digest()
    bags = tuple(seam.bags[byte % len(seam.bags)] for byte in luck[:2])
    scores = tuple(10 * seam.tens[luck[2 + s] % len(seam.tens)] + bags[s] for s in (0, 1))
    cards = shuffled_hands(seed, 1, seam.rules.pack)
    return Deal(first_dealer(seed), cards, scores, bags, 2 + max(scores) // 70).under(seam.rules)


def _played_on(hand: Hand) -> Iterator[Hand]:
    yield hand
    while hand.turn is not None:
        hand = hand.after(expert.choose(hand.view(hand.turn)))
        yield hand
