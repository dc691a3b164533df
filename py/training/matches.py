"""The matches that training plays: their rules, their deals, and what each hand was worth."""

from dataclasses import astuple
from random import Random

import numpy as np

from spades.kernel.endings import HUNDRED_POINTS, POINT_WORTH
from spades.kernel.masks import bottom
from spades.kernel.reading import rule_numbers
from spades.kernel.scoring import score_of, settled, was_set, winner
from spades.kernel.stakes import POINTS_A_HAND
from spades.kernel.state import TRICKS, FullState, need
from spades.kernel.turns import start_hand
from training.jit import Array, compiled, helper
from training.odds import Odds, standings
from training.rule_mix import plain_rules, varied_rules
from training.seating import LEARNER, MIMIC, ROUGH, TABLE

BAG_POINTS = 9
# Of the tables. At a club table one learner sits with three mimics, and learns a quarter as much.
CLUB_SHARE, PLAIN_SHARE = 0.12, 0.3
CLUB, PLAIN, VARIED = range(3)
LAST_HAND_EVERY = 6  # one table in so many plays nothing but the last hands of close matches
FREAK_SHARE = 0.03
# A table keeps its rules for so many hands, or those with short matches would hardly be seen.
HANDS_A_GAME = 30


@helper
def happens(chance: float) -> bool:
    return np.random.random() < chance


@helper
def seat_players(t: FullState, kind: int) -> None:
    for seat in range(4):
        t.players[seat] = MIMIC if kind == CLUB and seat else LEARNER
    if kind == CLUB or not happens(0.2):
        return
    stranger = MIMIC if kind == PLAIN and happens(0.6) else ROUGH
    t.players[0] = stranger
    if happens(0.3):
        t.players[1] = t.players[3] = stranger
    elif happens(0.3):
        t.players[2] = stranger


@helper
def start_match(t: FullState, is_late: bool) -> None:
    rules = t.rules
    midway = is_late or happens(0.3)
    span = rules.target - max(rules.losing_score, -300) - 1
    t.dealer, t.number = np.random.randint(4), 2 if midway else 1
    if midway and rules.hands:
        t.number = rules.hands if is_late else 1 + np.random.randint(rules.hands)
    midway = midway and (t.number > 1 or not rules.hands)
    lead = rules.target - 1
    if rules.hands:
        lead = min(lead, int((0.5 + np.random.random()) * POINTS_A_HAND * t.number))
    for seat in range(4):
        if seat > 1 and not rules.cutthroat:
            t.scores[seat], t.bags[seat] = t.scores[seat - 2], t.bags[seat - 2]
            t.sets[seat] = t.sets[seat - 2]
            continue
        share = np.random.random() * (110 / span if is_late else np.random.random() ** 0.5)
        t.scores[seat] = max(lead - int(share * span), rules.losing_score + 1) * midway
        bags = np.random.randint(rules.bag_limit)
        if is_late:
            bags = max(bags, np.random.randint(rules.bag_limit))
        t.bags[seat] = bags if midway and rules.bag_penalty else 0
        t.sets[seat] = midway and rules.two_sets > 0 and happens(0.25)


@helper
def deal_cards(t: FullState) -> None:
    """Now and then one seat draws more than its share of a suit, most often of spades."""
    for seat in range(4):
        t.hands[seat] = 0
    cards = t.rules.pack
    if happens(FREAK_SHARE):
        seat, suit = np.random.randint(4), max(np.random.randint(9) - 5, 0)
        share = 0.15 + 0.8 * np.random.random()
        for card in range(16 * suit + 15, 16 * suit - 1, -1):
            if cards >> card & 1 and t.hands[seat].bit_count() < TRICKS and happens(share):
                t.hands[seat] |= 1 << card
        cards ^= t.hands[seat]
    while cards:
        place, seat = np.random.randint(cards.bit_count()), 0
        while place >= TRICKS - t.hands[seat].bit_count():
            place -= TRICKS - t.hands[seat].bit_count()
            seat += 1
        t.hands[seat] |= 1 << bottom(cards)
        cards &= cards - 1


@compiled
def deal(tables: Array, kinds: Array, finished: Array, seed: int) -> None:
    np.random.seed(seed)
    for i in range(len(tables)):
        t, is_late = tables[i], i % LAST_HAND_EVERY == 0
        if finished[i] or (is_late and happens(0.7)):
            start_match(t, is_late)
            seat_players(t, kinds[i])
        deal_cards(t)
        start_hand(t)


@compiled
def settle(tables: Array, points: Array, made: Array, winners: Array) -> None:
    """Scores each finished hand. A row of `winners` stays zero while its match goes on."""
    after = np.zeros((4, 3), np.int64)
    for i in range(len(tables)):
        t = tables[i]
        leader = winner(t)
        for seat in range(4):
            standing, bags = settled(t, seat)
            after[seat, 0], after[seat, 1] = score_of(standing), bags
            after[seat, 2] = was_set(t, seat)
            points[i, seat] = after[seat, 0] - t.scores[seat] - BAG_POINTS * (bags - t.bags[seat])
            made[i, seat] = need(t, seat) <= 0 if t.bids[seat] else t.won[seat] == 0
            winners[i, seat] = leader == (seat if t.rules.cutthroat else seat & 1)
        for seat in range(4):
            t.scores[seat], t.bags[seat] = after[seat, 0], after[seat, 1]
            t.sets[seat] = after[seat, 2] * t.rules.two_sets
        t.dealer, t.number = (t.dealer + 1) & 3, t.number + 1


class Matches:
    def __init__(self, rng: np.random.Generator, count: int):
        self.rng, self.odds = rng, Odds(rng)
        self.tables = np.zeros(count, TABLE)
        self.kinds = np.digitize(np.arange(count) / count, (CLUB_SHARE, CLUB_SHARE + PLAIN_SHARE))
        self.finished: Array = np.ones(count, bool)
        self.rounds = 0

    def deal(self) -> None:
        seed = int(self.rng.integers(2**32))
        random, step = Random(seed), HANDS_A_GAME if self.rounds else 1
        for i in range(self.rounds % step, len(self.tables), step):
            rules = (varied_rules if self.kinds[i] == VARIED else plain_rules)(random)
            self.tables["rules"][i], self.finished[i] = astuple(rule_numbers(rules)), True
        self.rounds += 1
        deal(self.tables, self.kinds, self.finished, seed)
        self.before, self.units = standings(self.tables)

    def score(self) -> tuple[Array, Array]:
        """Each seat's reward and whether it made its bid. It leaves a gradient in `odds`."""
        tables = self.tables
        sides = 2 + 2 * tables["rules"]["cutthroat"]
        points, made, winners = np.zeros((3, len(tables), 4))
        settle(tables, points, made, winners)
        self.finished = winners.sum(1) > 0
        tables["scores"][self.finished] = 0
        after = self.odds.forward(standings(tables)[0], sides)
        after[self.finished] = winners[self.finished]
        change = after - self.odds.forward(self.before, sides)
        self.odds.backward(-change)
        lead = (points - points.mean(1, keepdims=True)) * (sides / (sides - 1))[:, None]
        return change / self.units + lead * POINT_WORTH / HUNDRED_POINTS, made
