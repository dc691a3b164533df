"""Standard's own bids and cards, recorded for its mimic to learn from."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from spades.bots import standard
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import NIL, Bid, Move, Play
from spades.engine.view import View
from spades.kernel.layout import flattened
from spades.kernel.masks import top
from spades.kernel.reading import as_options, read_table
from spades.kernel.turns import choices
from training.jit import Array
from training.rule_mix import plain_rules, varied_rules
from training.seating import TABLE

VARIED_SHARE = 0.4  # of the matches
# The moves made are sometimes not Standard's, since its mimic must sit with other players.
WILD_BIDS, BID_SLIPS, CARD_SLIPS = 0.06, 0.2, 0.15
EXTRA_AUCTIONS = 2  # for each hand, which has only four bids to teach


class Lessons(NamedTuple):
    tables: Array  # with no cards but the mover's
    answers: Array


def slip(view: View, sound: Move, random: Random) -> Move:
    if isinstance(sound, Play) and random.random() < CARD_SLIPS:
        return Play(random.choice(view.legal_cards))
    if view.ask == "bid" and random.random() < WILD_BIDS:
        return random.choice(view.legal_moves())
    if isinstance(sound, Bid) and sound.tricks > NIL and random.random() < BID_SLIPS:
        near = sound.tricks + random.choice((-1, 1))
        return Bid(near) if near in view.legal_bids else sound
    return sound


def decisions(hands: int, random: Random) -> Iterator[tuple[View, Move]]:
    """Whole matches, so that the scores and bags are realistic."""

    def play(hand: Hand, last_ask: str | None) -> Hand:
        while hand.turn is not None and (view := hand.view(hand.turn)).ask != last_ask:
            made.append((view, standard.choose(view)))
            hand = hand.after(slip(*made[-1], random))
        return hand

    match = None
    for _ in range(hands):
        made: list[tuple[View, Move]] = []
        if match is None or match.is_over:
            rules = (varied_rules if random.random() < VARIED_SHARE else plain_rules)(random)
            match = Match.start(rules, str(random.random()))
        else:
            match = match.next_hand()
        for _ in range(EXTRA_AUCTIONS):
            cards = Match.start(match.rules, str(random.random())).hand.deal.hands
            play(Hand.start(match.rules, match.hand.deal._replace(hands=cards)), "play")
        match = match.with_hand(play(match.hand, None))
        yield from made


def lesson(view: View, move: Move) -> tuple[list[int], int] | None:
    """None unless it is a bid or a card, and the choice makes a difference."""
    t = read_table(view)
    options = choices(t, t.hands[t.turn])
    if view.ask not in ("bid", "play") or options.bit_count() == 1:
        return None
    (option,) = as_options(view.rules.pack, move)
    return flattened(t), top(options & (2 << option) - 1)


def record(hands: int, seed: int) -> Lessons:
    tables = np.zeros(hands * (52 + 4 * EXTRA_AUCTIONS), TABLE)
    numbers = tables.view(np.int64).reshape(len(tables), -1)
    answers: list[int] = []
    for view, move in decisions(hands, Random(seed)):
        if found := lesson(view, move):
            numbers[len(answers), : len(found[0])] = found[0]
            answers.append(found[1])
    return Lessons(tables[: len(answers)], np.array(answers))
