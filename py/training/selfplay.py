"""Plays one hand at every table in lockstep, and records what the learner needs.

At each decision a shortlist of options is drawn from the policy. The critic values the table after
every one of them, so options are compared on the same deal, and then one is played.
"""

from typing import NamedTuple

import numpy as np

from spades.kernel.endings import HUNDRED_POINTS, SolverStack, solve
from spades.kernel.features import STATE_WIDTH, state_inputs
from spades.kernel.masks import bottom
from spades.kernel.options import OPTION_WIDTH, option_inputs
from spades.kernel.state import ASK_BID, ASK_BLIND, ASK_PASS, ASK_PLAY, DONE, FullState
from spades.kernel.tricks import legal_cards
from spades.kernel.turns import choices, move, seen_hand
from training import oracle
from training.exploring import height_passed, raise_untried
from training.jit import Array, compiled, helper, record_type
from training.networks import FORECASTS, Critic, Policy
from training.people import any_card, as_misbid, is_slipping
from training.seating import LEARNER, ROUGH, Seated, mover
from training.stranger import bid_distance, book_bid, stranger_move

MOST_DECISIONS = 65  # four blind choices, a suit, four bids, eight passes, twelve tricks
MOST_OPTIONS = 15
ALWAYS_LISTED = 0.2  # a less likely option is listed in proportion, and then weighs this much
BLIND_GAPS = 3.5, 1.5  # the widest gap in logits, where anyone may go blind and elsewhere
# In the last tricks the solver has a share in each option's value. One that it finds far better
# than the favourite is listed now and then, however unlikely, or a blind spot would never mend.
SOLVED_TRICKS, SOLVED_SHARE, FAR_BETTER, OVERLOOKED_GAP = 3, 0.5, 0.4, 2.5
# For each rank of a high card passed to a nil. The critic barely sees the harm, but a partner does.
HIGH_PASS_COST = 0.012
TRICK_SCALE, MADE_SCALE = 0.3, 0.5


class Trace(NamedTuple):
    """A round of hands. Decisions are in the order made, and so are their listed options."""

    length: Array  # one number: the decisions so far
    table: Array
    seat: Array
    states: Array
    first: Array  # where a decision's listed options start
    taken: Array
    afters: Array  # the critic's inputs after the option taken
    won: Array
    forecast: Array  # for the option taken, by absolute seat
    expected: Array  # averaged over the list
    options: Array
    logits: Array
    weights: Array
    values: Array
    trust: Array  # by decision, the critic's share in those values


class Coaching(NamedTuple):
    """How the learner is steered in a round."""

    imitation: float  # the pull of the book on its bids
    widest_gap: float  # see `exploring`
    tries_every_bid: bool


class TurnScratch(NamedTuple):
    """Scratch space for one decision at every table."""

    owners: Array
    moves: Array
    options: Array
    afters: Array
    won: Array
    spare: Array
    stack: Array
    solved: Array


def blank_trace(tables: int) -> Trace:
    size = tables * MOST_DECISIONS
    listed = size * MOST_OPTIONS
    return Trace(
        length=np.zeros(1, int),
        table=np.zeros(size, int),
        seat=np.zeros(size, int),
        states=np.zeros((size, STATE_WIDTH), "i1"),
        first=np.zeros(size + 1, int),
        taken=np.zeros(size, int),
        afters=np.zeros((size, oracle.WIDTH), "i1"),
        won=np.zeros((size, 4), "f4"),
        forecast=np.zeros((size, FORECASTS), "f4"),
        expected=np.zeros((size, FORECASTS), "f4"),
        options=np.zeros((listed, OPTION_WIDTH), "i1"),
        logits=np.zeros(listed, "f4"),
        weights=np.zeros(listed, "f4"),
        values=np.zeros(listed, "f4"),
        trust=np.ones(size, "f4"),
    )


def blank_turn(tables: Array) -> TurnScratch:
    size = len(tables) * MOST_OPTIONS
    return TurnScratch(
        owners=np.zeros(size, int),
        moves=np.zeros(size, int),
        options=np.zeros((size, OPTION_WIDTH), "i1"),
        afters=np.zeros((size, oracle.WIDTH), "i1"),
        won=np.zeros((size, 4), "f4"),
        spare=tables[:1].copy(),
        stack=np.zeros(1, record_type(SolverStack)),
        solved=np.zeros(size),
    )


@helper
def clear(row: Array) -> None:
    for i in range(len(row)):
        row[i] = 0


@helper
def copy(source: Array, target: Array) -> None:
    for i in range(len(source)):
        target[i] = source[i]


@helper
def next_choice(t: Seated) -> int:
    """Makes forced moves, slips and the rough players' moves. Returns the options that follow."""
    while t.phase != DONE:
        options = choices(t, t.hands[t.turn])
        if options.bit_count() == 1:
            move(t, bottom(options))
        elif is_slipping(t):
            move(t, any_card(legal_cards(t, t.hands[t.turn])))
        elif mover(t) == ROUGH:
            move(t, as_misbid(t, stranger_move(t, options)))
        else:
            return options
    return 0


@compiled
def observe(
    tables: Array, bidding: bool, trace: Trace, turn: TurnScratch, player: int = LEARNER
) -> tuple[int, int]:
    """Describes the choices that await `player`. Returns how many, and how many options."""
    start, decisions, count = trace.length[0], 0, 0
    for i in range(len(tables)):
        t = tables[i]
        options = next_choice(t)
        if options == 0 or (t.phase < ASK_PASS) != bidding or mover(t) != player:
            continue
        hand, passed = seen_hand(t), t.passed[t.turn]
        at = start + decisions
        trace.table[at], trace.seat[at] = i, t.turn
        clear(trace.states[at])
        state_inputs(t, hand, passed, trace.states[at])
        while options:
            turn.owners[count], turn.moves[count] = decisions, bottom(options)
            clear(turn.options[count])
            option_inputs(t, hand, passed, bottom(options), turn.options[count])
            options &= options - 1
            count += 1
        decisions += 1
    return decisions, count


@helper
def shortlist(logits: Array, start: int, end: int, weights: Array) -> int:
    """Fills in the listed options' weights, zero for the others, and draws the one to play.

    A list of one has nothing to teach, so it is left empty.
    """
    highest, total, listed = -1e30, 0.0, 0.0
    for k in range(start, end):
        highest = max(highest, logits[k])
    for k in range(start, end):
        weights[k] = np.exp(max(logits[k] - highest, -30))
        total += weights[k]
    taken = start
    for k in range(start, end):
        chance = weights[k] / total
        kept = logits[k] == highest or np.random.random() * ALWAYS_LISTED < chance
        weights[k] = max(chance, ALWAYS_LISTED) if kept else 0
        listed += weights[k]
        if kept and np.random.random() * listed < weights[k]:
            taken = k
    for k in range(start, end):
        weights[k] = weights[k] / listed if weights[k] < listed else 0
    return taken


@helper
def solve_options(t: FullState, start: int, end: int, logits: Array, turn: TurnScratch) -> None:
    """Fills in `turn.solved`, and raises the logits of what the policy has overlooked."""
    favourite = start
    for k in range(start, end):
        turn.spare[0] = t
        move(turn.spare[0], turn.moves[k])
        turn.solved[k] = solve(turn.spare[0], t.turn, turn.stack[0]) / HUNDRED_POINTS
        favourite = k if logits[k] > logits[favourite] else favourite
    base = turn.solved[favourite]
    for k in range(start, end):
        turn.solved[k] -= base
        if turn.solved[k] > FAR_BETTER:
            logits[k] = max(logits[k], logits[favourite] - OVERLOOKED_GAP)


@compiled
def branch(
    tables: Array, logits: Array, coaching: Coaching, trace: Trace, turn: TurnScratch
) -> int:
    """Lists options, describes the table after each, and plays one. Returns how many it listed."""
    weights, raised = np.empty(len(logits)), logits.copy()
    start, listed, at = 0, 0, trace.length[0]
    base = trace.first[at]
    imitation, gap, tries_every_bid = coaching
    while start < len(logits):
        end = start + 1
        while end < len(logits) and turn.owners[end] == turn.owners[start]:
            end += 1
        t = tables[trace.table[at]]
        is_solved = t.phase == ASK_PLAY and t.left <= SOLVED_TRICKS and not t.rules.cutthroat
        if is_solved:
            solve_options(t, start, end, raised, turn)
        raise_untried(t, turn.moves[start:end], raised[start:end], gap, tries_every_bid)
        trace.trust[at] = 1 - SOLVED_SHARE * is_solved
        taken = shortlist(raised, start, end, weights)
        wanted = book_bid(t, 0.4) if imitation and t.phase == ASK_BID else -1
        for k in range(start, end):
            if weights[k] == 0:
                continue
            turn.spare[0] = t
            after = turn.spare[0]
            move(after, turn.moves[k])
            clear(turn.afters[listed])
            oracle.oracle_inputs(after, t.turn, turn.afters[listed])
            copy(after.won, turn.won[listed])
            slot = base + listed
            copy(turn.options[k], trace.options[slot])
            trace.logits[slot], trace.weights[slot] = logits[k], weights[k]
            trace.values[slot] = -imitation * (wanted >= 0) * bid_distance(turn.moves[k], wanted)
            trace.values[slot] -= HIGH_PASS_COST * height_passed(t, turn.moves[k])
            if is_solved:
                trace.values[slot] += SOLVED_SHARE * turn.solved[k]
            if k == taken:
                trace.taken[at] = slot
                copy(turn.afters[listed], trace.afters[at])
                copy(after.won, trace.won[at])
            listed += 1
        move(t, turn.moves[taken])
        start, at = end, at + 1
        trace.first[at] = base + listed
    return listed


@compiled
def note_forecasts(forecasts: Array, decisions: int, trace: Trace, turn: TurnScratch) -> None:
    start = trace.length[0]
    for at in range(start, start + decisions):
        clear(trace.expected[at])
        for slot in range(trace.first[at], trace.first[at + 1]):
            k = slot - trace.first[start]
            trace.values[slot] += trace.trust[at] * forecasts[k, 0]
            for j in range(FORECASTS):
                seat = (trace.seat[at] + j) % 4
                value = forecasts[k, j] + (TRICK_SCALE * turn.won[k, seat] if j // 4 == 1 else 0)
                trace.expected[at, j // 4 * 4 + seat] += trace.weights[slot] * value
                if slot == trace.taken[at]:
                    trace.forecast[at, j // 4 * 4 + seat] = value
    trace.length[0] += decisions


def keep_going_blind(tables: Array, logits: Array, owners: Array) -> None:
    """It loses until its play has been learned, so left alone it would never be tried again."""
    blind = tables["phase"][owners] <= ASK_BLIND
    pairs = logits[blind].reshape(-1, 2)
    is_open = tables["rules"]["blind_deficit"][owners[blind]] == 0
    gaps = np.where(is_open, *BLIND_GAPS).reshape(-1, 2)
    logits[blind] = np.maximum(pairs, pairs.max(1, keepdims=True) - gaps).ravel()


def score_options(
    tables: Array, policy: Policy, bidding: bool, player: int, trace: Trace, turn: TurnScratch
) -> tuple[Array, Array]:
    """The places in the trace of the decisions that await `player`, and their options' logits."""
    decisions, count = observe(tables, bidding, trace, turn, player)
    picked = trace.length[0] + np.arange(decisions)
    if decisions == 0:
        return picked, np.empty(0, "f4")
    return picked, policy.forward(trace.states, picked, turn.options, np.arange(count), turn.owners)


@compiled
def play_best(tables: Array, logits: Array, trace: Trace, turn: TurnScratch) -> None:
    """Plays each decision's highest option, and leaves nothing in the trace."""
    best = 0
    for k in range(1, len(logits) + 1):
        if k == len(logits) or turn.owners[k] != turn.owners[best]:
            t = tables[trace.table[trace.length[0] + turn.owners[best]]]
            move(t, as_misbid(t, turn.moves[best]))
            best = k
        elif logits[k] > logits[best]:
            best = k


def play_others(
    tables: Array, policy: Policy, bidding: bool, player: int, trace: Trace, turn: TurnScratch
) -> int:
    """Makes the moves that await a player who doesn't learn. Returns how many."""
    picked, logits = score_options(tables, policy, bidding, player, trace, turn)
    play_best(tables, logits, trace, turn)
    return len(picked)


def play_phase(
    tables: Array,
    policy: Policy,
    critic: Critic,
    trace: Trace,
    turn: TurnScratch,
    *,
    bidding: bool,
    others: dict[int, Policy],
    coaching: Coaching,
) -> Array:
    """Plays all the bidding, or all that follows it. Returns the decisions that have a list."""
    begin = int(trace.length[0])
    while True:
        moved = sum(
            play_others(tables, other, bidding, player, trace, turn)
            for player, other in others.items()
        )
        picked, logits = score_options(tables, policy, bidding, LEARNER, trace, turn)
        if len(picked):
            if bidding:
                owners = turn.owners[: len(logits)]
                keep_going_blind(tables, logits, trace.table[picked][owners])
            listed = branch(tables, logits, coaching, trace, turn)
            note_forecasts(critic.forward(turn.afters, np.arange(listed)), len(picked), trace, turn)
        elif not moved:
            return begin + np.flatnonzero(np.diff(trace.first[begin : trace.length[0] + 1]))
