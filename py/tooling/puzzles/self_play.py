"""Hands that four Experts play."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import chain, count, islice, pairwise
from typing import NamedTuple

from spades.app.features.puzzles.library import RULES
from spades.bots import expert
from spades.engine.cards import parse_card
from spades.engine.hand import Deal, Hand
from spades.engine.moves import NIL, Move
from spades.engine.rules import Rules
from spades.engine.seats import SEATS, Seat, left_of
from spades.engine.shuffle import first_dealer, shuffled_hands
from spades.engine.view import View
from spades.kernel.network import LOGIT_ONE
from spades.kernel.reading import as_options, read_table

FEWEST_MOVES = 3  # that a puzzle offers: with two, a guess would do


class Seam(NamedTuple):
    """A sort of hand in which some themes are common. The cards are always a fair shuffle."""

    themes: tuple[str, ...]
    rules: Rules = RULES["s"]
    tens: range = range(5, 30)  # of each side's score
    bags: range = range(8)
    needs_nil: bool = False
    is_bidding_only: bool = False  # in the others, only cards are looked at


SEAMS = (
    Seam(("play", "setting")),
    Seam(("nil", "covering"), needs_nil=True),
    Seam(("bags",), tens=range(28, 40), bags=range(7, 10)),
    Seam(("last-hand",), tens=range(40, 49), bags=range(7)),
    Seam(("jokers",), RULES["j"]),
    Seam(("jokers",), RULES["j"]),
    Seam(("bidding",), RULES["t"], is_bidding_only=True),
    Seam(("bidding",), bags=range(6, 10), is_bidding_only=True),
    Seam(("last-hand",), tens=range(39, 48), is_bidding_only=True),
)


def decisions(seam: Seam, seed: str) -> Iterator[tuple[Hand, Move]]:
    """Each position of one hand, and the move made in it."""
    for attempt in count():
        hands = played_on(Hand.start(seam.rules, _deal(seam, f"{seed}:{attempt}")))
        bidding = list(islice(hands, 1 + len(SEATS)))
        if not seam.needs_nil or bidding[-1].table.bids.count(NIL) == 1:
            break
    for before, after in pairwise(bidding if seam.is_bidding_only else chain(bidding, hands)):
        if before.table.tricks_left < FEWEST_MOVES:
            return
        if before.ask == "play" or seam.is_bidding_only:
            yield before, after.moves[-1]


def is_sensible(hand: Hand) -> bool:
    """Not if anyone has bid nil with a joker, or with the ace or king of spades."""
    pack = hand.rules.pack
    sure_tricks = {*pack.above_the_ace, *map(parse_card, ("AS", "KS"))}
    nils = (seat for seat in SEATS if hand.table.bids[seat] == NIL)
    return all(sure_tricks.isdisjoint(hand.deal.hands[seat]) for seat in nils)


def played_on(hand: Hand) -> Iterator[Hand]:
    yield hand
    while hand.turn is not None:
        hand = hand.after(expert.choose(hand.view(hand.turn)))
        yield hand


def appeals(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """How Expert's network rates each move, in logits."""
    t, options = read_table(view), [as_options(view.rules.pack, move)[0] for move in moves]
    logits = expert.load().policy(t).logits(*expert.inputs(t, options))
    return {move: logit / LOGIT_ONE for move, logit in zip(moves, logits, strict=True)}


def from_seat(position: Hand, seat: Seat) -> Hand:
    """The same position, with the table turned until that seat is the player's."""
    deal, rules = position.deal, position.rules
    sides = [rules.side_of(left_of(seats[0], seat)) for seats in rules.sides]
    turned = Deal(
        left_of(deal.dealer, -seat),
        tuple(deal.hands[left_of(place, seat)] for place in SEATS),
        tuple(deal.scores[side] for side in sides),
        tuple(deal.bags[side] for side in sides),
    )
    return Hand.start(rules, turned).after_all(position.moves)


def _deal(seam: Seam, seed: str) -> Deal:
    """A score's last digit is its side's bags, as the library's file takes it to be."""
    luck = sha256(seed.encode()).digest()
    bags = tuple(seam.bags[byte % len(seam.bags)] for byte in luck[:2])
    scores = tuple(10 * seam.tens[luck[2 + s] % len(seam.tens)] + bags[s] for s in (0, 1))
    return Deal(first_dealer(seed), shuffled_hands(seed, 1, seam.rules.pack), scores, bags)
