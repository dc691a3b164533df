"""Master's choice of a bid or card: Expert's, unless another does better on the likely deals."""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass
from math import sqrt

from spades.kernel.dealing import deal, draw
from spades.kernel.endings import SolverStack, solve, worth, worth_of
from spades.kernel.inference import Guess, group_cards, stir, take_deal
from spades.kernel.network import EXPERT, LOGIT_ONE, Networks, describe, favourite, score_options
from spades.kernel.odds import match_chance
from spades.kernel.playouts import play_until
from spades.kernel.primitives import copy_table
from spades.kernel.random_numbers import WORD
from spades.kernel.recall import Recall, follow, forget, play_recalling
from spades.kernel.state import ASK_BID, FullState, record, records, zeros
from spades.kernel.trials import FINENESS, Trials, gain_in_lead, surplus
from spades.kernel.turns import choices

STILL_THINKING = -1
MOST_CANDIDATES, MOST_BIDS = 4, 3
FEWEST_DEALS = 24
FIRST_STEPS = 4  # rounds of the chain's steps before its first deal counts
# These are worths, as in `endings`.
UNSEEN_SWING = 6000  # the error allows for one such swing that no deal has shown yet
LEAST_GAIN = 100  # a move is dropped once it is unlikely to gain this much
WIDEST_GAP = 12.0  # in logits: beyond this, Expert has seldom tried a move and can't rank it
CERTAIN = 3.5  # standard errors: a gain of so many ends the search
# In the last tricks a card is struck off if another is never worse, and often plainly better.
# That goes by the score sheet: a rough chance of winning is no excuse for throwing points away.
STRIKING_TRICKS, STRIKING_DEALS, STRIKING_LOSSES = 3, 120, 40
PLAIN_LOSS = 50  # points


@dataclass(slots=True)
class Effort:
    passes: int = 0  # through a network, for the whole choice
    deals: int = 0  # at most
    steps: int = 0  # of the chain, from one deal to the next
    open_tricks: int = 0  # the solver takes over with so many left
    margin: int = 0  # by which a move must beat Expert's, in tenths of a standard error
    trust: int = 0  # and by so much worth again, for each logit by which Expert prefers its own


@dataclass(slots=True)
class Candidate:
    option: int = 0
    gains: float = 0.0  # over Expert's move, summed over the deals
    squares: float = 0.0
    handicap: float = 0.0  # what it must gain before it counts as better


@dataclass(slots=True)
class Search:
    # The caller fills in these, and the starts of `guess` and of `trials.oddsmaker`.
    effort: Effort = record(Effort)
    sound: int = 0  # the options that Expert would choose among
    allowed: int = 0  # those that may take the place of its choice

    count: int = 0
    candidates: list[Candidate] = records(MOST_CANDIDATES, Candidate)  # Expert's move first
    rounds: int = 0
    passes: int = 0
    solved: list[int] = zeros(STRIKING_TRICKS + 1)
    losses: list[int] = zeros(STRIKING_TRICKS**2 + 1)  # deals on which one card lost to another
    trial: FullState = record(FullState)
    stack: SolverStack = record(SolverStack)
    guess: Guess = record(Guess)
    trials: Trials = record(Trials)
    recall: Recall = record(Recall)


def try_option(s: Search, option: int) -> FullState:
    copy_table(s.guess.now, s.trial)
    s.recall.path = 0
    follow(s.recall, s.trial, option)
    return s.trial


def outclassed(n: Networks, s: Search) -> int:
    """Of the described cards, those to strike off. Every possible deal counts alike here."""
    for pair in range(n.count * n.count):
        s.losses[pair] = 0
    s.stack.by_score = 1
    for _ in range(STRIKING_DEALS):
        deal(s.guess.shuffler)
        take_deal(s.guess)
        for k in range(n.count):
            s.solved[k] = solve(try_option(s, n.rows[k].option), s.guess.now.turn, s.stack)
        for pair in range(n.count * n.count):
            loss = s.solved[pair % n.count] - s.solved[pair // n.count]
            s.losses[pair] += -STRIKING_DEALS if loss < 0 else int(loss >= PLAIN_LOSS)
    s.stack.by_score = struck = 0
    for pair in range(n.count * n.count):
        if s.losses[pair] >= STRIKING_LOSSES:
            struck |= 1 << n.rows[pair // n.count].option
    return struck


def list_candidates(n: Networks, s: Search) -> None:
    t = s.guess.now
    options = choices(t, t.hands[t.turn]) | s.sound
    describe(n, t, t.hands[t.turn], t.passed[t.turn], options)
    score_options(n, EXPERT, t.phase)
    if t.left <= STRIKING_TRICKS:
        options &= ~outclassed(n, s)
    else:
        for step in range(1, 4):
            group_cards(s.guess, (t.turn + step) & 3)
    forget(s.recall)
    s.count = s.rounds = s.passes = 0
    place = favourite(n, options & s.sound if options & s.sound else options)
    highest = n.rows[place].logit
    while place >= 0 and s.count < (MOST_BIDS if t.phase == ASK_BID else MOST_CANDIDATES):
        candidate = s.candidates[s.count]
        candidate.option, candidate.gains, candidate.squares = n.rows[place].option, 0.0, 0.0
        gap = (highest - n.rows[place].logit) / LOGIT_ONE
        candidate.handicap = s.effort.trust * min(max(gap, 0.0), WIDEST_GAP)
        s.count += 1
        options ^= 1 << candidate.option
        place = favourite(n, options & s.allowed)


def value_bid(n: Networks, s: Search, bid: int) -> float:
    """By the trained odds: the rough ones would pay too much to put off a loss."""
    me, t = s.guess.now.turn, try_option(s, bid)
    play_until(n, t, 0, 0, 0)
    lead = gain_in_lead(s.trials, t, me) / FINENESS - surplus(t, me)
    return worth_of(s.guess.now, me, match_chance(s.trials.oddsmaker, t, me), lead)


def value_card(n: Networks, s: Search, card: int, whim: int) -> float:
    """The mean of three futures: the models' play, theirs made erratic, and an exact ending."""
    me = s.guess.now.turn
    others = 0b1111 ^ 1 << me
    t = try_option(s, card)
    play_recalling(n, s.recall, t, s.effort.open_tricks, 0, whim)
    total = solve(t, me, s.stack)
    play_recalling(n, s.recall, t, 0, 0, whim)
    total += worth(t, me)
    play_recalling(n, s.recall, try_option(s, card), 0, others, whim)
    return (total + worth(t, me)) / 3


def value_on_deal(n: Networks, s: Search, option: int, whim: int) -> float:
    if s.guess.now.phase == ASK_BID:
        return value_bid(n, s, option)
    return value_card(n, s, option, whim)


def gain_beyond(candidate: Candidate, deals: int, errors: float) -> float:
    """Its mean gain, less its handicap and so many standard errors."""
    mean = candidate.gains / deals
    scatter = candidate.squares - candidate.gains * mean + UNSEEN_SWING * UNSEEN_SWING
    return mean - candidate.handicap - errors * sqrt(scatter / (deals * max(deals - 1, 1)))


def add_deal(n: Networks, s: Search) -> None:
    whim = 1 + int(draw(s.guess.shuffler) * WORD)
    base = value_on_deal(n, s, s.candidates[0].option, whim)
    deals, kept = s.rounds - FIRST_STEPS, 1
    for k in range(1, s.count):
        old, new = s.candidates[k], s.candidates[kept]
        gain = value_on_deal(n, s, old.option, whim) - base
        new.option, new.gains, new.squares = old.option, old.gains + gain, old.squares + gain * gain
        new.handicap = old.handicap
        kept += deals < FEWEST_DEALS or gain_beyond(new, deals, -1.5) > LEAST_GAIN
    s.count = kept


def has_seen_enough(s: Search, deals: int) -> bool:
    if deals < FEWEST_DEALS:
        return False
    is_settled = s.count == 2 and gain_beyond(s.candidates[1], deals, CERTAIN) > 0
    return is_settled or deals >= s.effort.deals or s.passes >= s.effort.passes


def think(n: Networks, s: Search) -> int:
    """One more round, of a few milliseconds at most. Returns the option, or `STILL_THINKING`."""
    if s.count > 1:
        before = n.passes
        stir(n, s.guess, s.effort.steps)
        s.rounds += 1
        if s.rounds > FIRST_STEPS:
            add_deal(n, s)
        s.passes += n.passes - before
    deals = s.rounds - FIRST_STEPS
    if s.count > 1 and not has_seen_enough(s, deals):
        return STILL_THINKING
    option, highest = s.candidates[0].option, 0.0
    for k in range(1, s.count):
        gain = gain_beyond(s.candidates[k], deals, s.effort.margin / 10)
        if gain > highest:
            option, highest = s.candidates[k].option, gain
    return option
