"""What the hand means for the match, as inputs: who goes out, and what a set or a bag is worth.

Only + - * / and square roots are used, which give the same bits on every device.
"""

from math import sqrt

from spades.bots.expert.position import NIL_TRICK_POINTS, NO_BID, Position
from spades.bots.expert.rows import Row, flags, put, scaled

USUAL_BID = 3
LOSING_SCORE = -200


def projection(p: Position, seat: int, own_bid: int) -> tuple[int, int, int, int]:
    """A side's score if it makes its contract and if it is set, its bags, and its nils' swing.

    `own_bid` stands in for the seat's bid. Nils not yet broken are taken to succeed.
    """
    score, bags = p.scores[seat], p.bags[seat]
    contract = taken = swing = 0
    for step in range(0, 1 if p.cutthroat else 4, 2):
        member = (seat + step) % 4
        bid, won = p.bids[member] if step else own_bid, p.won[member]
        if bid != 0:
            contract += USUAL_BID if bid == NO_BID else bid
            taken += won
            continue
        worth = 200 if p.blind[member] else 100
        score += -worth if won else worth
        swing = max(swing, 0 if won else 2 * worth)
        score += 0 if p.harbor else won * NIL_TRICK_POINTS[p.variation]
        bags += won
    over = max(taken - contract, 0)
    made, lost = score + 10 * contract + over, score - 10 * contract
    if taken >= contract:
        lost = made
    elif contract - taken > p.left:
        made = lost
    return made, lost, bags + over, swing


def rival(p: Position, seat: int) -> int:
    """A seat of the other side; in Cutthroat, the one that is heading for the best score."""
    if not p.cutthroat:
        return (seat + 1) % 4
    found, highest = 0, -9999
    for step in range(1, 4):
        other = (seat + step) % 4
        score = projection(p, other, p.bids[other])[0]
        if score > highest:
            found, highest = other, score
    return found


def bag_cost(bags: int, hands: float) -> float:
    reach = min(1.0, (1.2 * hands + 1) / (11 - bags))
    return 9 * bags * reach * reach


def log_odds(p: Position, us: int, our_bags: int, them: int, their_bags: int) -> float:
    """Roughly, of winning a match that is still going."""
    hands = max(p.target - max(us, them), 0) / 60 + 0.5
    lead = float(us - them)
    if p.penalty:
        lead += bag_cost(their_bags, hands) - bag_cost(our_bags, hands)
    return lead / (60 * sqrt(hands))


def squash(odds: float) -> float:
    return 0.5 + 0.5 * odds / sqrt(4 + odds * odds)


def chance(p: Position, us: int, our_bags: int, them: int, their_bags: int) -> float:
    """The rough chance of winning, if the hand ends on these scores before any bag penalty."""
    if p.penalty:
        us -= 100 * (our_bags // 10)
        them -= 100 * (their_bags // 10)
    if us != them and (max(us, them) >= p.target or min(us, them) <= LOSING_SCORE):
        return 1.0 if us > them else 0.0
    return squash(log_odds(p, us, our_bags % 10, them, their_bags % 10))


def unit(p: Position, seat: int) -> float:
    """About what 100 points do to the chance of winning. It is fixed for the hand."""
    them = max(p.scores[(seat + 1) % 4], p.scores[(seat + 3) % 4])
    if p.cutthroat:
        them = max(them, p.scores[(seat + 2) % 4])
    us = p.scores[seat]
    odds = log_odds(p, us, 0, them, 0)
    step = 2 / sqrt(max(p.target - max(us, them), 0) / 60 + 0.5)
    return 0.05 + (squash(odds + step) - squash(odds - step)) / 2.4


def side_inputs(p: Position, score: int, made: int, bags: int, row: Row, at: int) -> int:
    short = p.target - made
    bags *= p.penalty
    at = put(
        row,
        at,
        (
            scaled((p.target - score) / 300),
            scaled(max(0.0, 1 - max(short, 0) / 100)),
            scaled(max(0.0, 1 - max(score - LOSING_SCORE, 0) / 200)),
            2 * bags,
        ),
    )
    return flags(row, at, (short <= 0, 0 < short < 4, bags == 7, bags == 8, bags == 9, bags > 9))


def stake_inputs(p: Position, seat: int, row: Row, at: int) -> int:
    other = rival(p, seat)
    us, us_set, our_bags, our_swing = projection(p, seat, p.bids[seat])
    them, them_set, their_bags, their_swing = projection(p, other, p.bids[other])
    at = side_inputs(p, p.scores[seat], us, our_bags, row, at)
    at = side_inputs(p, p.scores[other], them, their_bags, row, at)
    base, size = chance(p, us, our_bags, them, their_bags), unit(p, seat)
    now = squash(log_odds(p, p.scores[seat], p.bags[seat], p.scores[other], p.bags[other]))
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


def bid_stake_inputs(p: Position, seat: int, bid: int, blind: bool, row: Row, at: int) -> int:
    other = rival(p, seat)
    us, us_set, our_bags, swing = projection(p, seat, bid)
    them, them_set, their_bags, their_swing = projection(p, other, p.bids[other])
    if blind:
        us, us_set, swing = us + 100, us_set + 100, 400
    now = squash(log_odds(p, p.scores[seat], p.bags[seat], p.scores[other], p.bags[other]))
    size = unit(p, seat)
    at = flags(
        row,
        at,
        (
            us >= p.target,
            us - 10 >= p.target and us - 10 > them,
            us >= p.target and us > them,
            them >= p.target and them > us,
            0 < p.target - us < 4,
            us_set <= LOSING_SCORE,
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
