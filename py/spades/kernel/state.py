"""The rules and a hand in progress, as integers. Compiled, each is a record with these fields."""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass, field
from typing import Any

ASK_SIX, ASK_BLIND, ASK_SUIT, ASK_BID, ASK_PASS, ASK_PLAY, DONE = range(7)
LOOK, GO_BLIND = 0, 1  # the options in the first two phases
TALK_DOWN = 16  # plus a contract: the option that names it, in place of a bid
NO_BID = -1
TRICKS = 13
NEVER = -1_000_000  # a losing score that nobody reaches


def zeros(count: int, code: str = "q") -> Any:
    """A field that holds so many numbers. Compiled, they have the type of this `struct` code."""
    return field(default_factory=lambda: [0] * count, metadata={"count": count, "item": code})


def record(kind: type) -> Any:
    return field(default_factory=kind, metadata={"item": kind})


def records(count: int, kind: type) -> Any:
    return field(
        default_factory=lambda: [kind() for _ in range(count)],
        metadata={"count": count, "item": kind},
    )


@dataclass(slots=True)
class RuleNumbers:
    """`Rules` and its `Pack`. A rule that is off is 0."""

    pack: int = 0  # the cards in it
    cutthroat: int = 0

    fixed_bids: int = 0  # a bit for each
    bids_suit_length: int = 0
    suit_is_named: int = 0
    side_needs_nil: int = 0
    least_contract: int = 0
    bids_by_side: int = 0
    least_talk_down: int = 0
    first_hand_bids_itself: int = 0

    always_blind: int = 0
    blind_nil: int = 0
    blind_deficit: int = 0
    one_blind_a_side: int = 0
    blind_pass: int = 0
    nil_pass: int = 0
    six_bid: int = 0  # what each partner stands as bidding
    six_deficit: int = 0

    first_lead_offset: int = 0
    low_club_leads: int = 0
    any_spade_breaks: int = 0
    spades_any_time: int = 0
    lowest_card_only: int = 0
    spades_last: int = 0

    trick_points: int = 0
    overtrick_points: int = 0
    nil_points: int = 0
    blind_nil_points: int = 0
    nil_trick_points: int = 0
    nil_tricks_count: int = 0
    six_points: int = 0
    big_contract: int = 0
    big_contract_points: int = 0
    boston_points: int = 0
    bag_limit: int = 0
    bag_penalty: int = 0  # the points that a full load costs

    target: int = 0
    losing_score: int = 0
    hands: int = 0
    boston_wins: int = 0
    two_sets: int = 0


@dataclass(slots=True)
class PublicState:
    """What everyone at the table knows. Partners each hold a copy of what is their side's."""

    rules: RuleNumbers = record(RuleNumbers)
    number: int = 1  # of the hand
    dealer: int = 0
    scores: list[int] = zeros(4)
    bags: list[int] = zeros(4)
    sets: list[int] = zeros(4)  # whether the last hand's contract was set

    phase: int = ASK_BID
    turn: int = 0
    named: int = 0  # the suit whose length may be bid
    lower_seat_first: list[int] = zeros(2)  # by side, where sides bid
    bids: list[int] = zeros(4)
    talked_down: list[int] = zeros(4)  # from what count, or 0
    blind: list[int] = zeros(4)
    six: list[int] = zeros(4)
    won: list[int] = zeros(4)
    left: int = TRICKS  # not yet won
    gone: int = 0
    broken: int = 0

    down: int = 0  # cards in the trick; the next three fields are stale when there are none
    led: int = 0
    best: int = 0
    holder: int = 0

    # What each seat has shown, indexed by `seat * 4 + suit`.
    voids: list[int] = zeros(16)
    leads: list[int] = zeros(16)
    discards: list[int] = zeros(16)
    last: list[int] = zeros(16)  # one more than the rank last played
    under: list[int] = zeros(16)  # the rank that this last card ducked under, if it did


@dataclass(slots=True)
class FullState(PublicState):
    """A position with its secrets."""

    hands: list[int] = zeros(4)
    passed: list[int] = zeros(4)
    players: list[int] = zeros(4)  # which model plays each seat


def bids_itself(p: PublicState) -> bool:
    return p.rules.first_hand_bids_itself > 0 and p.number == 1


def counts_bags(p: PublicState) -> bool:
    return p.rules.bag_penalty > 0 and not bids_itself(p)


def is_last_hand(p: PublicState) -> bool:
    return 0 < p.rules.hands <= p.number


def partners_bid(p: PublicState, seat: int) -> int:
    return NO_BID if p.rules.cutthroat else p.bids[seat ^ 2]


def live_nil(p: PublicState, seat: int) -> bool:
    return p.bids[seat & 3] == 0 and p.won[seat & 3] == 0


def side_tricks(p: PublicState, seat: int) -> int:
    return p.won[seat] + (0 if p.rules.cutthroat else p.won[seat ^ 2])


def need(p: PublicState, seat: int) -> int:
    """The tricks that the seat's side still needs; negative once it has overtricks."""
    tricks = 0
    for step in range(0, 1 if p.rules.cutthroat else 4, 2):
        member = (seat + step) & 3
        if p.bids[member] > 0 or (p.bids[member] == 0 and p.rules.nil_tricks_count):
            tricks += p.bids[member] - p.won[member]
    return tricks


def unseen_by(p: PublicState, hand: int) -> int:
    return p.rules.pack & ~hand & ~p.gone
