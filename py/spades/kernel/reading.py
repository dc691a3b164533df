"""From the engine's values to the kernel's numbers, and back."""

from collections.abc import Iterable
from functools import lru_cache

from spades.engine.cards import SPADES, Card
from spades.engine.legality import BLIND_SIX_DEFICIT, BOARD, LEAST_CONTRACT
from spades.engine.moves import BLIND, Bid, BlindSix, Look, Move, NameSuit, Pass, Play, TalkDown
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_BONUS, BOSTON_BONUS
from spades.engine.seats import SEATS
from spades.engine.table import BLIND_SIX
from spades.engine.view import View
from spades.kernel import state
from spades.kernel.state import GO_BLIND, LOOK, NEVER, NO_BID, TALK_DOWN, FullState, RuleNumbers
from spades.kernel.tricks import note_play
from spades.kernel.turns import USUAL_BID

_PHASES = {
    "six": state.ASK_SIX,
    "blind": state.ASK_BLIND,
    "suit": state.ASK_SUIT,
    "bid": state.ASK_BID,
    "pass": state.ASK_PASS,
    "play": state.ASK_PLAY,
    None: state.DONE,
}
# For each pack, the kernel's number for each of the engine's cards.
BITS = {
    pack: {card: 16 * pack.suit_of(card) + pack.rank_of(card) for card in pack.cards}
    for pack in Pack
}


def mask(pack: Pack, cards: Iterable[Card]) -> int:
    bits = BITS[pack]
    return sum([1 << bits[card] for card in cards])


def card_at(pack: Pack, bit: int) -> Card:
    return pack.suits[bit >> 4][bit & 15]


def members(options: int) -> list[int]:
    """The bits of a mask, lowest first."""
    found = []
    while options:
        found.append((options & -options).bit_length() - 1)
        options &= options - 1
    return found


@lru_cache(maxsize=16)
def rule_numbers(rules: Rules) -> RuleNumbers:
    """The result is shared, and must not be changed."""
    talks_down = rules.bidding == "sides" and not rules.nil_value
    return RuleNumbers(
        pack=mask(rules.pack, rules.pack.cards),
        cutthroat=rules.cutthroat,
        fixed_bids=sum(1 << bid for bid in rules.fixed_bids),
        bids_suit_length=rules.bids_suit_length,
        suit_is_named=rules.suit_is_named,
        side_needs_nil=rules.side_needs_nil,
        least_contract=BOARD * rules.board,
        bids_by_side=rules.bidding == "sides",
        least_talk_down=talks_down * (BOARD if rules.board else LEAST_CONTRACT),
        first_hand_bids_itself=rules.bids_itself(1),
        always_blind=rules.always_blind,
        blind_nil=rules.blind_nil,
        blind_deficit=rules.blind_deficit or 0,
        one_blind_a_side=rules.one_blind_a_side,
        blind_pass=rules.exchange_size,
        nil_pass=rules.nil_pass,
        six_bid=BLIND_SIX // 2 * rules.blind_six,
        six_deficit=BLIND_SIX_DEFICIT,
        first_lead_offset=rules.first_lead_offset,
        low_club_leads=rules.first_lead == "low-club",
        any_spade_breaks=rules.any_spade_breaks,
        spades_any_time=rules.spades_any_time,
        lowest_card_only=rules.lowest_card_only,
        spades_last=rules.spades_last,
        trick_points=rules.trick_points,
        overtrick_points=rules.overtrick_points,
        nil_points=rules.nil_points,
        blind_nil_points=rules.blind_nil_points,
        nil_trick_points=rules.nil_trick_points,
        nil_tricks_count=rules.nil_tricks_count,
        six_points=2 * BLIND_SIX * rules.trick_points,
        big_contract=BIG_CONTRACT,
        big_contract_points=BIG_CONTRACT_BONUS * rules.ten_for_200,
        boston_points=BOSTON_BONUS * (rules.boston == "bonus"),
        bag_limit=rules.bag_limit,
        bag_penalty=-rules.bag_limit_points * rules.bag_penalty,
        target=rules.target,
        losing_score=NEVER if rules.losing_score is None else rules.losing_score,
        hands=rules.hands,
        boston_wins=rules.boston == "wins",
        two_sets=rules.two_sets,
    )


def read_opening(view: View) -> FullState:
    """The table before any card was played, holding no cards but those the viewer now has."""
    table, rules = view.table, view.rules
    sides = [rules.side_of(seat) for seat in SEATS]
    unbid = USUAL_BID if table.bids_itself else NO_BID
    place = table.bidding_order.index
    t = FullState(
        rules=rule_numbers(rules),
        number=table.number,
        dealer=table.dealer,
        scores=[table.scores[side] for side in sides],
        bags=[table.bags[side] * rules.bag_penalty for side in sides],
        sets=[side in table.sets for side in sides],
        phase=_PHASES[view.ask],
        turn=table.plays[0][0] if table.plays else view.seat,
        named=table.suit or SPADES,
        lower_seat_first=[place(side) < place(side + 2) for side in (0, 1)],
        bids=[unbid if bid is None else max(bid, 0) for bid in table.bids],
        talked_down=[count or 0 for count in table.talked_down],
        blind=[bid == BLIND for bid in table.bids],
        six=[side == table.six for side in sides],
    )
    t.hands[view.seat] = mask(rules.pack, view.hand)
    if view.partner is not None and (view.passed or view.received):
        t.passed[view.seat] = mask(rules.pack, view.passed)
        t.passed[view.partner] = mask(rules.pack, view.received)
    return t


def read_table(view: View) -> FullState:
    """The table as the seat on turn knows it."""
    t, bits = read_opening(view), BITS[view.rules.pack]
    for _, card in view.table.plays:
        note_play(t, bits[card])
    return t


def as_move(view: View, *options: int) -> Move:
    """Only a pass has more than one option."""
    match view.ask:
        case "play":
            return Play(card_at(view.rules.pack, options[0]))
        case "pass":
            return Pass(tuple(card_at(view.rules.pack, option) for option in options))
        case "bid":
            return Bid(options[0]) if options[0] < TALK_DOWN else TalkDown(options[0] - TALK_DOWN)
        case "suit":
            return NameSuit(options[0])
    return Look() if options[0] == LOOK else BlindSix() if view.ask == "six" else Bid(BLIND)


def as_options(pack: Pack, move: Move) -> tuple[int, ...]:
    match move:
        case Play(card):
            return (BITS[pack][card],)
        case Pass(cards):
            return tuple(BITS[pack][card] for card in cards)
        case Bid(tricks):
            return (GO_BLIND if tricks == BLIND else tricks,)
        case TalkDown(contract):
            return (TALK_DOWN + contract,)
        case NameSuit(suit):
            return (suit,)
        case BlindSix():
            return (GO_BLIND,)
        case Look():
            return (LOOK,)
