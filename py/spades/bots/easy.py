"""Easy, a friendly beginner: it counts sure tricks, looks only at this trick, and ignores bags."""

from spades.bots.position import strength
from spades.engine.cards import (
    ACE,
    JACK,
    KING,
    QUEEN,
    SPADES,
    SUITS,
    Card,
    Cards,
    in_suit,
    rank_of,
    suit_of,
)
from spades.engine.moves import BLIND, NIL, Bid, Look, Move, NameSuit, Pass, Play, is_nil
from spades.engine.seats import Seat
from spades.engine.table import winning_play
from spades.engine.view import View

_DESPERATE = 250  # points behind, before it tries a blind nil


def choose(view: View) -> Move:
    match view.ask:
        case "play":
            cards = sorted(view.legal_cards, key=strength)
            return Play(_follow(view, cards) if view.table.trick else _lead(view, cards))
        case "bid":
            return Bid(_bid(view))
        case "suit":
            tricks = max(_sure_tricks(view.hand), 1)
            return NameSuit(min(SUITS, key=lambda suit: _misfit(view.hand, suit, tricks)))
        case "pass":
            cards = sorted(view.hand, key=strength, reverse=view.table.bids[view.seat] == BLIND)
            return Pass(tuple(cards[: view.rules.exchange_size]))
        case _:
            return Bid(BLIND) if _goes_blind(view) else Look()


def _misfit(hand: Cards, suit: int, tricks: int) -> tuple[bool, int]:
    length = len(in_suit(hand, suit))
    return length == 0, abs(length - tricks)


def _has_live_nil(view: View, seat: Seat | None) -> bool:
    return seat is not None and is_nil(view.table.bids[seat]) and not view.table.won[seat]


def _goes_blind(view: View) -> bool:
    behind = max(view.table.scores) - view.table.scores[view.side]
    can_be_helped = bool(view.rules.exchange_size) and not _has_live_nil(view, view.partner)
    return view.rules.always_blind or (can_be_helped and behind >= _DESPERATE)


def _sure_tricks(hand: Cards) -> int:
    """Aces, kings, and each spade after the third."""
    tops = sum(rank_of(card) >= KING for card in hand)
    return tops + max(len(in_suit(hand, SPADES)) - 3, 0)


def _bid(view: View) -> int:
    hand, bids = view.hand, view.legal_bids
    tricks = _sure_tricks(hand)
    number = min(bids, key=lambda bid: (bid == NIL, abs(bid - tricks)))
    if NIL not in bids or _has_live_nil(view, view.partner):
        return number
    spades = in_suit(hand, SPADES)
    top_spade = rank_of(spades[-1]) if spades else 0
    # With a nil to be found somewhere, or a number far out of reach, it is less choosy.
    if view.rules.side_needs_nil or number >= tricks + 3:
        return NIL if tricks <= 2 and len(spades) <= 3 and top_spade < QUEEN else number
    return NIL if tricks == 0 and top_spade < JACK else number


def _lead(view: View, cards: list[Card]) -> Card:
    if _has_live_nil(view, view.seat):
        return min(cards, key=rank_of)
    highest = max(cards, key=rank_of)
    if _has_live_nil(view, view.partner) or rank_of(highest) == ACE:
        return highest
    return cards[0]


def _follow(view: View, cards: list[Card]) -> Card:
    trick = view.table.trick
    winner, best = winning_play(view.rules, trick)
    winners = [card for card in cards if view.rules.beats(card, best)]
    losers = [card for card in cards if card not in winners]
    if _has_live_nil(view, view.seat):
        return losers[-1] if losers else cards[0]
    if not winners:
        return cards[0]
    if winner == view.partner:
        return winners[0] if is_nil(view.table.bids[winner]) else cards[0]
    if _has_live_nil(view, winner) and losers:
        return losers[0]
    is_last, is_trumping = len(trick) == 3, suit_of(winners[0]) != view.table.led
    return winners[0] if is_last or is_trumping else winners[-1]
