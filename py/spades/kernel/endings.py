"""What a finished hand is worth, and the exact worth of an ending played with open cards."""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.masks import top, without_equals
from spades.kernel.scoring import is_decisive, score_of, settled, was_set, winner
from spades.kernel.stakes import log_odds, squash, unit
from spades.kernel.state import TRICKS, FullState, PublicState, zeros
from spades.kernel.tricks import legal_cards, put_down

HUNDRED_POINTS = 10_000  # about what they are worth, at any score
# Points count a little for themselves, so that a decided match is still played well.
POINT_WORTH = 8
SECOND_SET_RISK = 0.1
MATCH_POINTS = 1 << 24  # more than any lead
UNBOUNDED = 1 << 40
DEPTH = 4 * TRICKS + 1


@dataclass(slots=True)
class SolverStack:
    """The solver's stack, with an entry for each card that it has tried in a row."""

    by_score: int = 0  # whether a hand is judged by `score_lead` rather than `worth`
    untried: list[int] = zeros(DEPTH)
    floor: list[int] = zeros(DEPTH)
    ceiling: list[int] = zeros(DEPTH)
    card: list[int] = zeros(DEPTH)
    turn: list[int] = zeros(DEPTH)
    led: list[int] = zeros(DEPTH)
    best: list[int] = zeros(DEPTH)
    holder: list[int] = zeros(DEPTH)
    broken: list[int] = zeros(DEPTH)


def worth(p: PublicState, seat: int) -> int:
    """Of a finished hand to a seat: its chance of winning the match, scaled, and its lead."""
    us, our_bags = settled(p, seat)
    rivals = 3 if p.rules.cutthroat else 1
    them, their_bags, rival, lowest, total = -UNBOUNDED, 0, 0, us, 0
    for step in range(1, rivals + 1):
        standing, bags = settled(p, (seat + step) & 3)
        lowest, total = min(lowest, standing), total + score_of(standing)
        if standing > them:
            them, their_bags, rival = standing, bags, (seat + step) & 3
    if us != them and is_decisive(p, max(us, them), lowest):
        chance = 1.0 if us > them else 0.0
    else:
        chance = squash(log_odds(p, us, our_bags, them, their_bags))
        if p.rules.two_sets:
            risked = was_set(p, rival) * (1 - chance) - was_set(p, seat) * chance
            chance += SECOND_SET_RISK * risked
    return worth_of(p, seat, chance, score_of(us) - total / rivals)


def worth_of(p: PublicState, seat: int, chance: float, lead: float) -> int:
    return int(HUNDRED_POINTS * chance / unit(p, seat) + POINT_WORTH * lead)


def score_lead(p: PublicState, seat: int) -> int:
    """A finished hand as the score sheet has it: the match if it ends, and then the points."""
    rivals, leader, lead = 3 if p.rules.cutthroat else 1, winner(p), 0
    for step in range(1, rivals + 1):
        lead += score_of(settled(p, seat)[0]) - score_of(settled(p, (seat + step) & 3)[0])
    has_won = leader == (seat if p.rules.cutthroat else seat & 1)
    return lead // rivals + MATCH_POINTS * (0 if leader < 0 else 1 if has_won else -1)


def try_card(t: FullState, stack: SolverStack, depth: int) -> None:
    card = top(stack.untried[depth])
    stack.untried[depth] ^= 1 << card
    stack.card[depth], stack.turn[depth], stack.led[depth] = card, t.turn, t.led
    stack.best[depth], stack.holder[depth], stack.broken[depth] = t.best, t.holder, t.broken
    stack.floor[depth + 1], stack.ceiling[depth + 1] = stack.floor[depth], stack.ceiling[depth]
    t.hands[t.turn] ^= 1 << card
    put_down(t, card)


def take_back(t: FullState, stack: SolverStack, depth: int) -> None:
    if t.down == 0:
        t.won[t.holder] -= 1
        t.left += 1
    t.down = (t.down - 1) & 3
    t.turn, t.led, t.best = stack.turn[depth], stack.led[depth], stack.best[depth]
    t.holder, t.broken = stack.holder[depth], stack.broken[depth]
    t.hands[t.turn] |= 1 << stack.card[depth]


def solve(t: FullState, seat: int, stack: SolverStack) -> int:
    """The worth to `seat` if its side and all the others do their best, by alpha-beta.

    The table is left as it was found.
    """
    stack.floor[0], stack.ceiling[0] = -UNBOUNDED, UNBOUNDED
    depth, value, is_new = 0, 0, True
    while depth >= 0:
        if is_new and t.left == 0:
            value = score_lead(t, seat) if stack.by_score else worth(t, seat)
            depth, is_new = depth - 1, False
            continue
        if is_new:
            hand = t.hands[t.turn]
            others = (t.hands[0] | t.hands[1] | t.hands[2] | t.hands[3]) ^ hand
            fences = others | (1 << t.best if t.down else 0)
            stack.untried[depth] = without_equals(legal_cards(t, hand), fences)
        else:
            take_back(t, stack, depth)
        is_ours = t.turn == seat or (t.turn == seat ^ 2 and not t.rules.cutthroat)
        if not is_new and is_ours:
            stack.floor[depth] = max(stack.floor[depth], value)
        elif not is_new:
            stack.ceiling[depth] = min(stack.ceiling[depth], value)
        is_new = stack.untried[depth] != 0 and stack.floor[depth] < stack.ceiling[depth]
        if is_new:
            try_card(t, stack, depth)
            depth += 1
        else:
            value = stack.floor[depth] if is_ours else stack.ceiling[depth]
            depth -= 1
    return value
