"""Easy, a friendly beginner: it counts sure tricks, looks only at this trick, and ignores bags."""

from spades.bots.counting import mask_of, passes_first, ranking_of, sure_spades
from spades.engine.cards import HAND_SIZE, SPADES, SUITS, Card, Suit
from spades.engine.moves import (
    BLIND,
    NIL,
    Bid,
    BlindSix,
    Look,
    Move,
    NameSuit,
    Pass,
    Play,
    TalkDown,
    is_nil,
)
from spades.engine.scoring import BIG_CONTRACT
from spades.engine.seats import Seat
from spades.engine.table import winning_play
from spades.engine.view import View

_DESPERATE = 250  # points behind, before it goes blind
_MOST_BELIEVED = 7  # tricks of a partner's count


def choose(view: View) -> Move:
    strength = ranking_of(view.rules.pack).strength.__getitem__
    match view.ask:
        case "play":
            cards = sorted(view.legal_cards, key=strength)
            return Play(_follow(view, cards) if view.table.trick else _lead(view, cards))
        case "bid":
            return _contract(view) if view.legal_talk_downs else Bid(_bid(view))
        case "suit":
            return NameSuit(min(SUITS, key=lambda suit: _misfit(view, suit)))
        case "pass":
            cards = sorted(view.hand, key=strength, reverse=passes_first(view))
            return Pass(tuple(cards[: view.pass_size]))
        case "six":
            return BlindSix() if _is_desperate(view) and not _is_on_notice(view) else Look()
        case _:
            return Bid(BLIND) if _goes_blind(view) else Look()


def _misfit(view: View, suit: Suit) -> tuple[bool, int]:
    length = len(view.rules.pack.in_suit(view.hand, suit))
    return length == 0, abs(length - max(_sure_tricks(view), 1))


def _has_live_nil(view: View, seat: Seat | None) -> bool:
    return seat is not None and is_nil(view.table.bids[seat]) and not view.table.won[seat]


def _is_desperate(view: View) -> bool:
    return max(view.table.scores) - view.table.scores[view.side] >= _DESPERATE


def _is_on_notice(view: View) -> bool:
    """Whether a set in this hand would lose the match."""
    return view.rules.two_sets and view.side in view.table.sets


def _goes_blind(view: View) -> bool:
    can_be_helped = bool(view.rules.exchange_size) and not _has_live_nil(view, view.partner)
    return view.rules.always_blind or (can_be_helped and _is_desperate(view))


def _sure_tricks(view: View) -> int:
    """The top two cards of each suit, and each spade beyond a fair share."""
    pack, hand = view.rules.pack, view.hand
    depth = ranking_of(pack).depth
    tops = sum(depth[card] < 2 for card in hand)
    long_spades = len(pack.in_suit(hand, SPADES)) - round(len(pack.suits[SPADES]) / 4)
    return min(max(tops + max(long_spades, 0), sure_spades(pack, mask_of(hand))), HAND_SIZE)


def _partners_count(view: View) -> int:
    return view.table.contract(view.side)


def _wanted(view: View, tricks: int) -> int:
    """One fewer when a set would lose the match, and one more if that makes ten for 200."""
    if _is_on_notice(view):
        return tricks - 1
    return tricks + (view.rules.ten_for_200 and tricks + _partners_count(view) == BIG_CONTRACT - 1)


def _contract(view: View) -> Bid | TalkDown:
    """Its own tricks, and as many of the partner's as it can believe."""
    count, moves = _partners_count(view), view.contract_moves
    wanted = count + _wanted(view, _sure_tricks(view) - max(count - _MOST_BELIEVED, 0))
    return moves[min(moves, key=lambda contract: abs(contract - wanted))]


def _bid(view: View) -> int:
    pack, tricks = view.rules.pack, _sure_tricks(view)
    wanted = _wanted(view, tricks)
    number = min(view.legal_bids, key=lambda bid: (bid == NIL, abs(bid - wanted)))
    if NIL not in view.legal_bids or _has_live_nil(view, view.partner):
        return number
    spades = pack.in_suit(view.hand, SPADES)
    over_its_spades = ranking_of(pack).depth[spades[-1]] if spades else HAND_SIZE
    # With a nil to be found somewhere, or a number far out of reach, it is less choosy.
    if view.rules.side_needs_nil or number >= tricks + 3:
        return NIL if tricks <= 2 and len(spades) <= 3 and over_its_spades >= 3 else number
    return NIL if tricks == 0 and over_its_spades >= 4 else number


def _lead(view: View, cards: list[Card]) -> Card:
    depth = ranking_of(view.rules.pack).depth
    if _has_live_nil(view, view.seat):
        return max(cards, key=depth.__getitem__)
    highest = min(cards, key=depth.__getitem__)
    return highest if _has_live_nil(view, view.partner) or not depth[highest] else cards[0]


def _follow(view: View, cards: list[Card]) -> Card:
    trick, pack = view.table.trick, view.rules.pack
    winner, best = winning_play(view.rules, trick)
    winners = [card for card in cards if pack.beats(card, best)]
    losers = [card for card in cards if card not in winners]
    if _has_live_nil(view, view.seat):
        return losers[-1] if losers else cards[0]
    if not winners:
        return cards[0]
    if winner == view.partner:
        return winners[0] if is_nil(view.table.bids[winner]) else cards[0]
    if _has_live_nil(view, winner) and losers:
        return losers[0]
    is_last, is_trumping = len(trick) == 3, pack.suit_of(winners[0]) != view.table.led
    return winners[0] if is_last or is_trumping else winners[-1]
