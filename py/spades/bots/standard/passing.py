"""The exchange of cards between a nil and its partner."""

from itertools import combinations

from spades.bots.counting import passes_first, ranking_of
from spades.bots.standard.valuation import nil_hazard
from spades.engine.cards import SPADES, SUITS, Card, Cards
from spades.engine.pack import Pack
from spades.engine.view import View

_SPADE_RISK = 7  # in ranks: a nil may have to trump with a spade, but a side king is worse


def cards_to_pass(view: View) -> Cards:
    hand, pack = view.hand, view.rules.pack
    if passes_first(view):
        return most_dangerous(pack, hand, view.pass_size)

    def cost(card: Card) -> tuple[int, int]:
        suit = pack.suit_of(card)
        return pack.rank_of(card) + _SPADE_RISK * (suit == SPADES), len(pack.in_suit(hand, suit))

    return tuple(sorted(hand, key=cost)[: view.pass_size])


def most_dangerous(pack: Pack, hand: Cards, size: int) -> Cards:
    """The three top spades first, since they also help the partner to cover."""
    depth = ranking_of(pack).depth
    spades = tuple(card for card in pack.in_suit(hand, SPADES) if depth[card] < 3)[-size:]
    rest = without(hand, spades)
    tops = [card for suit in SUITS for card in pack.in_suit(rest, suit)[-size:]]
    choices = (spades + cards for cards in combinations(tops, size - len(spades)))
    return min(choices, key=lambda cards: nil_hazard(pack, without(hand, cards)))


def without(hand: Cards, cards: Cards) -> Cards:
    return tuple([card for card in hand if card not in cards])
