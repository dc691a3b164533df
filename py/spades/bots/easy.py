"""Easy, a friendly beginner: it counts sure tricks, remembers little and ignores bags."""

from spades.engine.cards import ACE, KING, SPADES, SUITS, Card, Cards, in_suit, rank_of, suit_of
from spades.engine.moves import NIL, Bid, Look, Move, NameSuit, Pass, Play, is_nil
from spades.engine.table import winning_play
from spades.engine.view import View


def choose(view: View) -> Move:
    match view.ask:
        case "play":
            return Play(_card(view))
        case "bid":
            return Bid(_bid(view))
        case "suit":
            tricks = _sure_tricks(view.hand)
            return NameSuit(min(SUITS, key=lambda s: abs(len(in_suit(view.hand, s)) - tricks)))
        case "pass":
            cards = sorted(view.hand, key=_strength, reverse=is_nil(view.table.bids[view.seat]))
            return Pass(tuple(cards[: view.rules.exchange_size]))
        case _:
            return view.legal_moves()[0] if view.rules.always_blind else Look()


def _sure_tricks(hand: Cards) -> int:
    tops = sum(rank_of(card) in (KING, ACE) for card in hand)
    return tops + max(len(in_suit(hand, SPADES)) - 3, 0)


def _bid(view: View) -> int:
    tricks = max(_sure_tricks(view.hand), 1)
    return min(view.legal_bids, key=lambda bid: (bid == NIL, abs(bid - tricks)))


def _strength(card: Card) -> tuple[bool, int]:
    return suit_of(card) == SPADES, rank_of(card)


def _card(view: View) -> Card:
    table = view.table
    cards = sorted(view.legal_cards, key=_strength)
    as_nil = is_nil(table.bids[view.seat])
    if not table.trick:
        return cards[0] if as_nil else cards[-1]
    winner, best = winning_play(view.rules, table.trick)
    winners = [card for card in cards if view.rules.beats(card, best)]
    losers = [card for card in cards if card not in winners]
    if as_nil:
        return losers[-1] if losers else cards[0]
    if winner == view.partner and not is_nil(table.bids[winner]):
        return cards[0]
    return (winners or cards)[0]
