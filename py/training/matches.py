"""The matches that training plays: their rules, their deals, and what each hand was worth."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from random import Random
from typing import NamedTuple

import numpy as np

from spades.engine.rules import Rules
from spades.kernel.endings import HUNDRED_POINTS, POINT_WORTH
from spades.kernel.masks import bottom, count_above, holding
from spades.kernel.reading import rule_numbers
from spades.kernel.scoring import score_of, settled, was_set, winner
from spades.kernel.stakes import POINTS_A_HAND
from spades.kernel.state import TRICKS, FullState, need
from spades.kernel.turns import start_hand
from training.jit import Array, compiled, helper
from training.odds import Odds, standings
from training.people import any_card, happens, seat_people
from training.rule_mix import boston_rules, plain_rules, varied_rules
from training.seating import LEARNER, MIMIC, RIVAL, ROUGH, TABLE, Seated

BAG_POINTS = 9
LAST_HAND_EVERY = 6  # one table in so many plays nothing but the last hands of matches
FREAK_SHARE = 0.03
# A table keeps its rules for so many hands, or those with short matches would hardly be seen.
HANDS_A_GAME = 30
# Who sits at a table. At a club table, one learner sits with three mimics.
CLUB, SELF, PEOPLE, RIVALS, SWEEP = range(5)
SWEEP_TRICKS = 6  # played before the learner sits down


class Room(NamedTuple):
    share: float  # of the tables
    company: int
    rules: Callable[[Random], Rules]


ROOMS = (
    Room(0.06, CLUB, plain_rules),
    Room(0.24, SELF, plain_rules),
    Room(0.21, PEOPLE, plain_rules),
    Room(0.04, RIVALS, plain_rules),
    Room(0.30, SELF, varied_rules),
    Room(0.10, PEOPLE, varied_rules),
    Room(0.05, SWEEP, boston_rules),
)
AGAINST_RIVALS = (Room(1.0, RIVALS, plain_rules),)


@helper
def seat_players(t: Seated, company: int) -> None:
    for seat in range(4):
        t.players[seat] = MIMIC if company == CLUB and seat else LEARNER
    t.skipped_tricks = SWEEP_TRICKS * (company == SWEEP)
    if company == PEOPLE:
        seat_people(t)
    elif company == RIVALS:
        t.players[1] = t.players[3] = RIVAL
    elif company == SELF and happens(0.1):
        t.players[0] = stranger = MIMIC if happens(0.5) else ROUGH
        if happens(0.3):
            t.players[1] = t.players[3] = stranger
        elif happens(0.3):
            t.players[2] = stranger


@helper
def start_match(t: FullState, is_late: bool, midway_share: float) -> None:
    rules = t.rules
    midway = is_late or happens(midway_share)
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
        is_close = is_late and happens(0.7)
        share = np.random.random() * (110 / span if is_close else np.random.random() ** 0.5)
        t.scores[seat] = max(lead - int(share * span), rules.losing_score + 1) * midway
        bags = np.random.randint(rules.bag_limit)
        if is_late and happens(0.7):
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


@helper
def strength(t: FullState, card: int) -> float:
    depth = count_above(holding(t.rules.pack, card >> 4), card & 15)
    return float(0.5 * (card < 16) + 0.65**depth)


@helper
def tilt_cards(t: FullState) -> None:
    """Seats 0 and 2 trade up, until they have a fair chance of every trick."""
    for _ in range(np.random.randint(50, 130)):
        strong, weak = 2 * np.random.randint(2), 1 + 2 * np.random.randint(2)
        given, taken = any_card(t.hands[strong]), any_card(t.hands[weak])
        if strength(t, taken) > strength(t, given) + 0.15:
            t.hands[strong] ^= 1 << given | 1 << taken
            t.hands[weak] ^= 1 << given | 1 << taken


@compiled
def deal(tables: Array, companies: Array, finished: Array, seed: int) -> None:
    np.random.seed(seed)
    for i in range(len(tables)):
        t, is_late = tables[i], i % LAST_HAND_EVERY == 0
        is_one_hand = companies[i] == PEOPLE or companies[i] == SWEEP
        if finished[i] or is_one_hand or (is_late and happens(0.7)):
            start_match(t, is_late, 0.6 if is_one_hand else 0.3)
            seat_players(t, companies[i])
        deal_cards(t)
        if companies[i] == SWEEP:
            tilt_cards(t)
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
    def __init__(self, rng: np.random.Generator, count: int, rooms: Sequence[Room]):
        self.rng, self.odds = rng, Odds(rng)
        self.tables = np.zeros(count, TABLE)
        ends = np.cumsum([room.share for room in rooms])
        self.rooms = [rooms[k] for k in np.digitize(np.arange(count) / count * ends[-1], ends)]
        self.companies = np.array([room.company for room in self.rooms])
        self.finished: Array = np.ones(count, bool)
        self.rounds = 0

    def deal(self) -> None:
        seed = int(self.rng.integers(2**32))
        random, step = Random(seed), HANDS_A_GAME if self.rounds else 1
        for i in range(self.rounds % step, len(self.tables), step):
            rules = self.rooms[i].rules(random)
            self.tables["rules"][i], self.finished[i] = astuple(rule_numbers(rules)), True
        self.rounds += 1
        deal(self.tables, self.companies, self.finished, seed)
        self.before, self.units = standings(self.tables)

    def score(self) -> tuple[Array, Array]:
        """Each seat's reward and whether it made its bid. It leaves a gradient in `odds`."""
        tables = self.tables
        sides = 2 + 2 * tables["rules"]["cutthroat"]
        points, made, winners = np.zeros((3, len(tables), 4))
        settle(tables, points, made, winners)
        # Points past the target are worth nothing to the winner, or it would bid to run them up.
        points -= winners * np.maximum(tables["scores"] - tables["rules"]["target"][:, None], 0)
        self.finished = winners.sum(1) > 0
        tables["scores"][self.finished] = 0
        after = self.odds.forward(standings(tables)[0], sides)
        after[self.finished] = winners[self.finished]
        change = after - self.odds.forward(self.before, sides)
        # The odds are those of sound players and fair deals.
        self.odds.backward(-change * ~np.isin(self.companies, (PEOPLE, SWEEP))[:, None])
        lead = (points - points.mean(1, keepdims=True)) * (sides / (sides - 1))[:, None]
        return change / self.units + lead * POINT_WORTH / HUNDRED_POINTS, made
