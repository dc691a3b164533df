"""What the hand means for the match, as inputs: who goes out, and what a set or a bag is worth.

Only + - * / and square roots are used, which give the same bits on every device. The bare numbers
are scales for the networks, not rules.
"""

from math import sqrt

from spades.kernel.rows import Row, flags, put, scaled
from spades.kernel.scoring import is_decisive, pay_for_bags, projection
from spades.kernel.state import ASK_SIX, PublicState, counts_bags

POINTS_A_HAND = 60
FULL_LOAD = 10  # the networks count bags toward this, whatever the limit


def rival(p: PublicState, seat: int) -> int:
    """A seat of the other side; in Cutthroat, the one that is heading for the best score."""
    found = (seat + 1) & 3
    if p.rules.cutthroat:
        highest = projection(p, found, p.bids[found])[0]
        for step in range(2, 4):
            other = (seat + step) & 3
            score = projection(p, other, p.bids[other])[0]
            if score > highest:
                found, highest = other, score
    return found


def hands_to_come(p: PublicState, highest: int) -> float:
    hands = max(p.rules.target - highest, 0) / POINTS_A_HAND + 0.5
    return min(hands, max(p.rules.hands - p.number, 0) + 0.5) if p.rules.hands else hands


def goal(p: PublicState) -> int:
    """The target, or about the score that will lead when the hands run out."""
    if not p.rules.hands:
        return p.rules.target
    highest = max(p.scores[0], p.scores[1], p.scores[2], p.scores[3])
    return min(p.rules.target, highest + POINTS_A_HAND * max(p.rules.hands - p.number, 0))


def bag_cost(p: PublicState, bags: int, hands: float) -> float:
    limit = p.rules.bag_limit
    reach = min(1.0, (1.2 * hands + 1) / (limit + 1 - bags))
    return 9 * p.rules.bag_penalty / (10 * limit) * bags * reach * reach


def log_odds(p: PublicState, us: int, our_bags: int, them: int, their_bags: int) -> float:
    """Roughly, of winning a match that is still going."""
    hands = hands_to_come(p, max(us, them))
    lead = float(us - them)
    if counts_bags(p):
        lead += bag_cost(p, their_bags, hands) - bag_cost(p, our_bags, hands)
    return lead / (POINTS_A_HAND * sqrt(hands))


def squash(odds: float) -> float:
    return 0.5 + 0.5 * odds / sqrt(4 + odds * odds)


def chance(p: PublicState, us: int, our_bags: int, them: int, their_bags: int) -> float:
    """The rough chance of winning, if the hand ends on these standings before any bag penalty."""
    us, our_bags = pay_for_bags(p, us, our_bags)
    them, their_bags = pay_for_bags(p, them, their_bags)
    if us != them and is_decisive(p, max(us, them), min(us, them)):
        return 1.0 if us > them else 0.0
    return squash(log_odds(p, us, our_bags, them, their_bags))


def chance_now(p: PublicState, seat: int, other: int) -> float:
    return squash(log_odds(p, p.scores[seat], p.bags[seat], p.scores[other], p.bags[other]))


def unit(p: PublicState, seat: int) -> float:
    """About what 100 points do to the chance of winning. It is fixed for the hand."""
    them = max(p.scores[(seat + 1) & 3], p.scores[(seat + 3) & 3])
    if p.rules.cutthroat:
        them = max(them, p.scores[seat ^ 2])
    us = p.scores[seat]
    odds = log_odds(p, us, 0, them, 0)
    step = 2 / sqrt(hands_to_come(p, max(us, them)))
    return 0.05 + (squash(odds + step) - squash(odds - step)) / 2.4


def load(p: PublicState, bags: int) -> int:
    return bags + FULL_LOAD - p.rules.bag_limit if counts_bags(p) else 0


def side_inputs(p: PublicState, score: int, made: int, bags: int, row: Row, at: int) -> int:
    target, bags = goal(p), load(p, bags)
    short = target - made
    at = put(
        row,
        at,
        (
            scaled((target - score) / 300),
            scaled(max(0.0, 1 - max(short, 0) / 100)),
            scaled(max(0.0, 1 - max(score - p.rules.losing_score, 0) / 200)),
            2 * bags,
        ),
    )
    return flags(row, at, (short <= 0, 0 < short < 4, bags == 7, bags == 8, bags == 9, bags > 9))


def stake_inputs(p: PublicState, seat: int, row: Row, at: int) -> int:
    other = rival(p, seat)
    us, us_set, our_bags, our_swing = projection(p, seat, p.bids[seat])
    them, them_set, their_bags, their_swing = projection(p, other, p.bids[other])
    at = side_inputs(p, p.scores[seat], us, our_bags, row, at)
    at = side_inputs(p, p.scores[other], them, their_bags, row, at)
    base, size = chance(p, us, our_bags, them, their_bags), unit(p, seat)
    now = chance_now(p, seat, other)
    return put(
        row,
        at,
        (
            scaled(4 * now - 2),
            scaled(2 * base - 1),
            scaled((us - them) / 200),
            scaled(min(max(us - them, -8), 8) / 8),
            scaled((base - now) / size),
            scaled((base - chance(p, us_set, our_bags, them, their_bags)) / size),
            scaled((chance(p, us, our_bags, them_set, their_bags) - base) / size),
            scaled((base - chance(p, us - our_swing, our_bags, them, their_bags)) / size),
            scaled((chance(p, us, our_bags, them - their_swing, their_bags) - base) / size),
            scaled(3 * (base - chance(p, us + 1, our_bags + 1, them, their_bags)) / size),
            scaled(3 * (chance(p, us, our_bags, them + 1, their_bags + 1) - base) / size),
            scaled((base - chance(p, us + 3, our_bags + 3, them, their_bags)) / size),
            scaled((chance(p, us, our_bags, them + 3, their_bags + 3) - base) / size),
        ),
    )


def bid_stake_inputs(p: PublicState, seat: int, bid: int, blind: bool, row: Row, at: int) -> int:
    rules, other, target = p.rules, rival(p, seat), goal(p)
    us, us_set, our_bags, swing = projection(p, seat, bid)
    them, them_set, their_bags, their_swing = projection(p, other, p.bids[other])
    if blind and p.phase == ASK_SIX:
        extra = rules.six_points - rules.trick_points * (bid + rules.six_bid)
        us, us_set = us + extra, us_set - extra
    elif blind:
        extra = rules.blind_nil_points - rules.nil_points
        us, us_set, swing = us + extra, us_set + extra, 2 * rules.blind_nil_points
    now, size = chance_now(p, seat, other), unit(p, seat)
    spare = us - rules.trick_points
    at = flags(
        row,
        at,
        (
            us >= target,
            spare >= target and spare > them,
            us >= target and us > them,
            them >= target and them > us,
            0 < target - us < 4,
            us_set <= rules.losing_score,
        ),
    )
    return put(
        row,
        at,
        (
            scaled(min(max(us - them, -20), 20) / 20),
            scaled(min(max(us - them, -4), 4) / 4),
            scaled((chance(p, us, our_bags, them, their_bags) - now) / size),
            scaled((chance(p, us + 1, our_bags + 1, them + 1, their_bags + 1) - now) / size),
            scaled((chance(p, us + 2, our_bags + 2, them, their_bags) - now) / size),
            scaled((chance(p, us_set, our_bags, them, their_bags) - now) / size),
            scaled((chance(p, us, our_bags, them_set, their_bags) - now) / size),
            scaled((chance(p, us - swing, our_bags, them, their_bags) - now) / size),
            scaled((chance(p, us, our_bags, them - their_swing, their_bags) - now) / size),
        ),
    )
