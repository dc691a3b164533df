"""Standard's own bids and cards, recorded for its mimic to learn from."""

from collections.abc import Iterator
from dataclasses import fields
from random import Random
from typing import Any, NamedTuple

import numpy as np

from spades.bots import standard
from spades.bots.expert.options import distinct
from spades.bots.expert.position import top
from spades.bots.expert.reading import mask, read_position
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import NIL, Bid, Move, Play
from spades.engine.rules import Rules
from spades.engine.shuffle import shuffled_hands
from spades.engine.view import View
from training.jit import Array
from training.table import TABLE, Table

# The moves made are sometimes not Standard's, since its mimic must sit with other players.
BID_SLIPS, CARD_SLIPS = 0.2, 0.15
EXTRA_AUCTIONS = 2  # for each hand, which has only four bids to teach


class Lessons(NamedTuple):
    tables: Array  # with no cards but the mover's
    answers: Array


def slip(view: View, sound: Move, random: Random) -> Move:
    if isinstance(sound, Play) and random.random() < CARD_SLIPS:
        return Play(random.choice(view.legal_cards))
    if isinstance(sound, Bid) and sound.tricks > NIL and random.random() < BID_SLIPS:
        return Bid(min(sound.tricks + random.choice((-1, 1)), 13))
    return sound


def decisions(hands: int, random: Random) -> Iterator[tuple[View, Move]]:
    """Whole matches, so that the scores and bags are realistic."""

    def play(hand: Hand, asks: tuple[str, ...]) -> Hand:
        while hand.turn is not None and (view := hand.view(hand.turn)).ask in asks:
            made.append((view, standard.choose(view)))
            hand = hand.after(slip(*made[-1], random))
        return hand

    match = None
    for _ in range(hands):
        made: list[tuple[View, Move]] = []
        if match is None or match.is_over:
            target, penalty = random.choice((300, 500, 500, 500)), random.random() < 0.9
            match = Match.start(Rules(target=target, bag_penalty=penalty), str(random.random()))
        else:
            match = match.next_hand()
        for _ in range(EXTRA_AUCTIONS):
            other = match.hand.deal._replace(hands=shuffled_hands(str(random.random()), 1))
            play(Hand.start(match.rules, other), ("bid",))
        match = match.with_hand(play(match.hand, ("bid", "play")))
        yield from made


def lesson(view: View, move: Move) -> tuple[tuple[Any, ...], int] | None:
    """None when every legal card comes to the same thing."""
    p, hand = read_position(view), mask(view.hand)
    if isinstance(move, Play):
        options = distinct(p, hand, mask(view.legal_cards))
        if options.bit_count() == 1:
            return None
        answer = top(options & (2 << move.card) - 1)
    else:
        assert isinstance(move, Bid)
        answer = move.tricks
    table = Table()
    table.hands[view.seat] = hand
    return tuple(getattr(p if hasattr(p, f.name) else table, f.name) for f in fields(table)), answer


def record(hands: int, seed: int) -> Lessons:
    tables = np.zeros(hands * (52 + 4 * EXTRA_AUCTIONS), TABLE)
    answers: list[int] = []
    for view, move in decisions(hands, Random(seed)):
        if found := lesson(view, move):
            tables[len(answers)] = found[0]
            answers.append(found[1])
    return Lessons(tables[: len(answers)], np.array(answers))
