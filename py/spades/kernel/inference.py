"""Leans the deals toward those on which the others would have bid and played as they did.

Each seat is taken to play like Expert or like Standard's mimic, loosely. A Metropolis chain visits
deals and models in proportion to how well they explain every move so far.
"""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.beginner import beginners_move
from spades.kernel.dealing import (
    CARDS,
    Shuffler,
    bid_freely,
    count_deals,
    deal,
    draw,
    exchanged_unseen,
    hand_when_bidding,
    learn_from_card,
    set_limits,
    swap,
)
from spades.kernel.masks import bottom, in_suit, top
from spades.kernel.network import EXPERT, MIMIC, Networks, describe, favourite, score_options
from spades.kernel.primitives import copy_table
from spades.kernel.random_numbers import odds_against_favourite, uniform
from spades.kernel.state import (
    ASK_BID,
    ASK_PLAY,
    NO_BID,
    TALK_DOWN,
    TRICKS,
    FullState,
    bids_itself,
    record,
    records,
    zeros,
)
from spades.kernel.tricks import legal_cards, note_play
from spades.kernel.turns import added_tricks, bidder_at, choices

TEMPERATURE = 1.5
STRAY_CARDS = 0.15  # the share taken to be played at random
WILD_BID, WILD_NIL = 0.01, 0.004  # how often one is made for no reason, against a sound one
FRESH_DEALS = 0.1  # of the chain's proposals; the rest are swaps
SWAPS = 2  # tried in one proposal
PERCENT = 100
REMEMBERED = 1 << 13
MOST_ALIKE = 3  # cards in a group
BITS = 64  # in a mask of cards


@dataclass(slots=True)
class Clue:
    """One move, and the position in which it was made."""

    position: FullState = record(FullState)
    option: int = 0


@dataclass(slots=True)
class Guess:
    # The caller fills in these five.
    opening: FullState = record(FullState)
    play_count: int = 0
    plays: list[int] = zeros(CARDS)
    expert_percents: list[int] = zeros(4)  # by seat, the chance beforehand that it plays so
    beginners: int = 0  # a bit for each seat that is known to be Easy

    now: FullState = record(FullState)  # with the chain's deal
    clue_count: int = 0
    clues: list[Clue] = records(CARDS + 4, Clue)
    # How well a seat's cards fit each model, by a hash of the two.
    keys: list[int] = zeros(2 * REMEMBERED)
    fits: list[float] = zeros(2 * REMEMBERED, "d")
    stand_ins: list[int] = zeros(4 * BITS)  # by seat and card, the lowest card of its group
    fit: float = 0.0  # of the chain's deal and models
    shuffler: Shuffler = record(Shuffler)


def add_clue(g: Guess, t: FullState, option: int) -> Clue:
    clue = g.clues[g.clue_count]
    copy_table(t, clue.position)
    clue.option = option
    g.clue_count += 1
    return clue


def bid_as_made(t: FullState, seat: int) -> int:
    if t.talked_down[seat ^ 2]:
        return TALK_DOWN + t.bids[seat] + t.bids[seat ^ 2]
    return t.talked_down[seat] or t.bids[seat]


def begin(g: Guess, seed: int) -> bool:
    """Replays the hand so far, and prepares to deal. False if no deal fits it."""
    t, d = g.now, g.shuffler
    copy_table(g.opening, t)
    d.counter, g.clue_count = seed, 0
    for seat in range(4):
        d.played[seat], d.possible[seat] = 0, t.rules.pack
    for k in range(g.play_count):
        add_clue(g, t, g.plays[k])
        learn_from_card(d, t, g.plays[k])
        note_play(t, g.plays[k])
    for place in range(0 if bids_itself(t) else 4):
        seat = bidder_at(t, place)
        if bid_freely(t, seat) and not (exchanged_unseen(t, seat) and t.bids[seat] > 0):
            then = add_clue(g, g.opening, bid_as_made(t, seat)).position
            then.phase, then.turn = ASK_BID, seat
            then.bids[seat ^ 2] = t.talked_down[seat ^ 2] or t.bids[seat ^ 2]
            for later in range(place, 4):
                if not t.six[bidder_at(t, later)]:
                    then.bids[bidder_at(t, later)], then.blind[bidder_at(t, later)] = NO_BID, 0
    for k in range(2 * REMEMBERED):
        g.keys[k] = -1
    for step in range(1, 4):
        seat = (t.turn + step) & 3
        t.players[seat] = EXPERT if g.expert_percents[seat] else MIMIC
    for k in range(4 * BITS):
        g.stand_ins[k] = k % BITS
    set_limits(d, t)
    g.fit = 0.0
    return count_deals(d)


def group_cards(g: Guess, seat: int) -> None:
    """Lets hands share one fit if they differ only in small cards that its play can't tell apart.

    A card that the seat played, or had to beat, divides those above it from those below.
    """
    fences, cards = g.shuffler.played[seat], g.shuffler.possible[seat]
    for k in range(g.play_count):
        p = g.clues[k].position
        if p.turn == seat and p.down:
            fences |= 1 << p.best
    while cards:
        low = top(cards)
        group, is_small = 1 << low, low < top(in_suit(g.now.rules.pack, low >> 4)) - 1
        while is_small and group.bit_count() < MOST_ALIKE:
            below = top(in_suit(cards ^ group, low >> 4))
            if below < 0 or fences & (1 << low) - (1 << below):
                break
            group, low = group | 1 << below, below
        cards ^= group
        while group:
            g.stand_ins[BITS * seat + bottom(group)] = low
            group &= group - 1


def bid_likeness(p: FullState, bid: int, wanted: int) -> float:
    """How often a player bids `bid` where the model wants `wanted`. Any bid may mean nothing."""
    if bid == wanted:
        return 1.0
    if bid == 0:
        return 0.04 if wanted == 1 else WILD_NIL
    is_near = abs(added_tricks(p, bid) - added_tricks(p, wanted)) == 1 or (wanted == 0 and bid == 2)
    return 0.15 if is_near else WILD_BID


def bids_to_weigh(options: int, bid: int) -> int:
    """All but those far above the bid made.

    The low ones stay, however high the bid: if no likely hand wants it, then every hand fits it
    equally badly, and it bends no deal.
    """
    highest = 3 if bid == 0 or bid >= TALK_DOWN else min(bid + 2, TRICKS)
    return options & ((2 << highest) - 1 | -1 << TALK_DOWN)


def likelihood(n: Networks, clue: Clue, model: int, options: int) -> float:
    """Of the clue's move, once its options have been described."""
    phase = clue.position.phase
    score_options(n, model, phase)
    highest, total, found = n.rows[favourite(n, options)].logit, 0.0, 0.0
    made = top(options & (2 << clue.option) - 1)
    for k in range(n.count):
        odds = odds_against_favourite(highest - n.rows[k].logit, TEMPERATURE)
        total += odds
        if phase == ASK_BID:
            found += odds * bid_likeness(clue.position, clue.option, n.rows[k].option)
        elif n.rows[k].option == made:
            found += odds
    if phase == ASK_BID:
        return found / total
    return (1 - STRAY_CARDS) * found / total + STRAY_CARDS / n.count


def count_equals(p: FullState, hand: int, options: int, card: int) -> int:
    """How many cards, this one included, would have come to the same thing."""
    run = in_suit(legal_cards(p, hand), card >> 4) & -1 << top(options & (2 << card) - 1)
    higher = options & -2 << card
    return (run & (1 << bottom(higher)) - 1 if higher else run).bit_count()


def beginners_fit(clue: Clue, hand: int) -> float:
    """Easy never strays, but the chain must be able to pass through deals on which it did."""
    wanted = beginners_move(clue.position, hand)
    if wanted == clue.option:
        return 1.0
    if clue.position.phase == ASK_BID:
        return bid_likeness(clue.position, clue.option, wanted)
    return STRAY_CARDS / 3


def explain_moves(n: Networks, g: Guess, seat: int, cards: int, model: int) -> float:
    """The chance that the seat plays like the model, and so made its moves from these cards."""
    share = g.expert_percents[seat] / PERCENT
    fit = share if model == EXPERT else 1 - share
    for k in range(g.clue_count if fit else 0):
        clue = g.clues[k]
        p = clue.position
        if p.turn != seat:
            continue
        hand = cards | g.shuffler.played[seat] & ~p.gone
        if p.phase == ASK_BID:
            hand = hand_when_bidding(g.now, seat, hand)
        if g.beginners >> seat & 1:
            fit *= beginners_fit(clue, hand)
            continue
        options = choices(p, hand)
        if p.phase == ASK_PLAY:
            fit /= count_equals(p, hand, options, clue.option)
        elif options.bit_count() > 4:
            options = bids_to_weigh(options, clue.option)
        if options.bit_count() > 1:
            describe(n, p, hand, p.passed[seat] if p.phase == ASK_PLAY else 0, options)
            fit *= likelihood(n, clue, model, options)
    return fit


def recall_fit(n: Networks, g: Guess, seat: int, cards: int, model: int) -> float:
    key, rest = seat, cards
    while rest:
        key += 4 << g.stand_ins[BITS * seat + bottom(rest)]  # a group's count fits in its own bits
        rest &= rest - 1
    slot = 2 * int(uniform(key % 4_294_967_291) * REMEMBERED) + model
    if g.keys[slot] != key:
        g.keys[slot], g.fits[slot] = key, explain_moves(n, g, seat, cards, model)
    return g.fits[slot]


def take_deal(g: Guess) -> None:
    for seat in range(4):
        if g.shuffler.sizes[seat]:
            g.now.hands[seat] = g.shuffler.hands[seat]


def stir(n: Networks, g: Guess, steps: int) -> None:
    """Moves the chain on under the seats' models, then draws those anew, as the deal favors."""
    t, d = g.now, g.shuffler
    for _ in range(steps):
        if g.fit == 0 or draw(d) < FRESH_DEALS:
            deal(d)
        else:
            for seat in range(4):
                d.hands[seat] = t.hands[seat] if d.sizes[seat] else 0
            for _ in range(SWAPS):
                swap(d)
        fit = 1.0
        for step in range(1, 4):
            seat = (t.turn + step) & 3
            fit *= recall_fit(n, g, seat, d.hands[seat], t.players[seat])
        if fit >= draw(d) * g.fit:
            g.fit = fit
            take_deal(g)
    g.fit = 1.0
    for step in range(1, 4):
        seat = (t.turn + step) & 3
        as_expert = recall_fit(n, g, seat, t.hands[seat], EXPERT)
        as_mimic = recall_fit(n, g, seat, t.hands[seat], MIMIC)
        t.players[seat] = EXPERT if draw(d) * (as_expert + as_mimic) < as_expert else MIMIC
        g.fit *= as_expert if t.players[seat] == EXPERT else as_mimic
