"""The matches that training plays: their rules, their deals, and what each hand was worth."""

import numpy as np

from spades.bots.expert.position import STANDARD, SUICIDE, VARIATIONS, need
from spades.bots.expert.stakes import LOSING_SCORE
from training.jit import Array, helper, kernel
from training.odds import Odds, standings
from training.table import LEARNER, MIMIC, ROUGH, TABLE, Table, settled, start_hand

# For 100 points. They count a little for themselves, so that a decided match is still played well.
POINTS_REWARD = 0.08
BAG_POINTS = 9
# Of the tables, those with one learner and three mimics. Each teaches a quarter as much.
CLUB_SHARE = 0.8


@helper
def first_club_table(count: int) -> int:
    return count - int(count * CLUB_SHARE)


def seat_tables(count: int) -> Array:
    """Each table keeps its variation, or those with short matches would hardly be seen."""
    tables = np.zeros(count, TABLE)
    mixed = first_club_table(count)
    others = np.arange(mixed * 25 // 100)
    tables["variation"][others] = 1 + others % (len(VARIATIONS) - 1)
    tables["cutthroat"][others] = others // (len(VARIATIONS) - 1) % 4 == 3
    tables["cutthroat"][mixed * 93 // 100 : mixed] = 1
    tables["cutthroat"][tables["variation"] == SUICIDE] = 0
    return tables


@helper
def happens(chance: float) -> bool:
    return np.random.random() < chance


@helper
def seat_players(t: Table, is_club: bool) -> None:
    for seat in range(4):
        t.stranger[seat] = MIMIC if is_club and seat else LEARNER
    if is_club or not happens(0.25):
        return
    knows_the_game = t.variation == STANDARD and not (t.cutthroat or t.blind_nil)
    stranger = MIMIC if knows_the_game and happens(0.5) else ROUGH
    t.stranger[0] = stranger
    if happens(0.3):
        t.stranger[1] = t.stranger[3] = stranger
    elif happens(0.3):
        t.stranger[2] = stranger


@helper
def start_match(t: Table, is_club: bool) -> None:
    t.target = 300 if happens(0.15) else 500
    t.penalty = int(happens(0.9))
    t.harbor = int(not is_club and happens(0.09))
    blind_share = 0.7 if t.harbor else 0.14 if t.variation == STANDARD else 0.3
    t.blind_nil = int(not is_club and happens(blind_share))
    t.dealer = np.random.randint(4)
    midway = happens(0.4)
    for seat in range(4):
        if seat > 1 and not t.cutthroat:
            t.scores[seat], t.bags[seat] = t.scores[seat - 2], t.bags[seat - 2]
        elif midway:
            short = np.random.random() * np.random.random() ** 0.5 * (t.target - LOSING_SCORE - 1)
            t.scores[seat] = t.target - 1 - int(short)
            t.bags[seat] = np.random.randint(10) * t.penalty
        else:
            t.scores[seat] = t.bags[seat] = 0
    seat_players(t, is_club)


@kernel
def deal(tables: Array, finished: Array, seed: int) -> None:
    np.random.seed(seed)
    for i in range(len(tables)):
        t = tables[i]
        if finished[i]:
            start_match(t, i >= first_club_table(len(tables)))
        t.dealer = (t.dealer + 1) % 4
        for seat in range(4):
            t.hands[seat] = 0
        for card in range(52):
            place, seat = np.random.randint(52 - card), 0
            while place >= 13 - t.hands[seat].bit_count():
                place -= 13 - t.hands[seat].bit_count()
                seat += 1
            t.hands[seat] |= 1 << card
        start_hand(t)


@kernel
def settle(tables: Array, points: Array, made: Array, winners: Array) -> None:
    """Scores each finished hand. A row of `winners` stays zero while its match goes on."""
    after = np.zeros((4, 2), np.int64)
    for i in range(len(tables)):
        t = tables[i]
        for seat in range(4):
            after[seat, 0], after[seat, 1] = settled(t, seat)
            points[i, seat] = after[seat, 0] - t.scores[seat]
            points[i, seat] -= BAG_POINTS * (after[seat, 1] - t.bags[seat])
            made[i, seat] = need(t, seat) <= 0 if t.bids[seat] else t.won[seat] == 0
        highest, lowest, level = -9999, 9999, 0
        for seat in range(4):
            t.scores[seat], t.bags[seat] = after[seat, 0], after[seat, 1]
            highest, lowest = max(highest, after[seat, 0]), min(lowest, after[seat, 0])
        for seat in range(4):
            level += t.scores[seat] == highest
        if (highest >= t.target or lowest <= LOSING_SCORE) and level == (1 if t.cutthroat else 2):
            for seat in range(4):
                winners[i, seat] = t.scores[seat] == highest


class Matches:
    def __init__(self, rng: np.random.Generator, count: int):
        self.rng, self.odds = rng, Odds(rng)
        self.begin(count)

    def begin(self, count: int) -> None:
        self.tables = seat_tables(count)
        self.finished: Array = np.ones(count, bool)

    def deal(self) -> None:
        deal(self.tables, self.finished, int(self.rng.integers(2**32)))

    def score(self) -> tuple[Array, Array]:
        """Each seat's reward and whether it made its bid. It leaves a gradient in `odds`."""
        tables = self.tables
        sides = 2 + 2 * tables["cutthroat"]
        before, units = standings(tables)
        points, made, winners = np.zeros((3, len(tables), 4))
        settle(tables, points, made, winners)
        self.finished = winners.sum(1) > 0
        upcoming = tables.copy()
        upcoming["dealer"] += 1
        upcoming["scores"][self.finished] = 0
        after = self.odds.forward(standings(upcoming)[0], sides)
        after[self.finished] = winners[self.finished]
        change = after - self.odds.forward(before, sides)
        self.odds.backward(-change)
        lead = (points - points.mean(1, keepdims=True)) * (sides / (sides - 1))[:, None]
        return change / units + POINTS_REWARD * lead / 100, made
