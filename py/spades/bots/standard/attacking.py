"""Trying to break an opponent's nil without throwing away the contract."""

from spades.bots.position import Position
from spades.bots.standard.aims import side_expects
from spades.bots.standard.odds import can_trump, must_beat, prospect, surplus
from spades.engine.cards import SPADES, Card

_REAL_CHANCE = 0.2  # of catching the nil, before a trick is given up for it
_LIKELY_CATCH = 0.35  # short of this chance, the lowest card is kept for a later round


def _squeeze(p: Position, card: Card) -> float:
    """The chance that a nil still to play can't get under this card."""
    return max((must_beat(p, seat, card) for seat in p.foe_nils if seat in p.later), default=0.0)


def _can_afford_it(p: Position) -> bool:
    if not p.needs_tricks:
        return True
    return p.tricks_left > p.need and side_expects(p) + 0.75 >= p.need


def _duck(p: Position) -> Card:
    """Low cards are the weapons here, so a loser goes from the top, short of a needed winner."""
    spare = [card for card in p.losers if p.follows_suit or not p.is_spade(card)]
    if p.needs_tricks:
        spare = [card for card in spare if prospect(p, card) < 0.4]
    return spare[-1] if spare else p.losers[0]


def let_the_nil_win(p: Position) -> Card | None:
    """The nil's card is on top: stay under it."""
    if p.winner not in p.foe_nils or not p.losers:
        return None
    # While the nil may yet be covered, a trick that the contract depends on comes first.
    if p.later_foes and p.winners and p.needs_tricks and p.tricks_left - p.need < 2:
        return None
    return _duck(p)


def lead_low(p: Position) -> Card | None:
    """A card that the nil may be unable to duck, from a suit with no winner to waste."""
    if p.trick or not _can_afford_it(p):
        return None

    def worth(card: Card) -> float:
        suit = p.suit_of(card)
        keeps_a_lower = p.lower(card) > p.lower(p.bottom(suit))
        catch = 8 * max(_squeeze(p, card) - _LIKELY_CATCH, 0)
        shape = 0.8 * surplus(p, suit) if suit == SPADES else 1.7 * (p.length(suit) == 1)
        cost = 3.75 * prospect(p, p.top(suit)) + 3.7 * can_trump(p, p.later[-1], suit)
        return catch + 0.3 * min(p.lower(card), 4) + 0.8 * keeps_a_lower + shape - cost

    cards = [card for card in p.cards if p.lower(card) <= p.higher(card) and _squeeze(p, card) > 0]
    return max(cards, key=worth, default=None)


def keep_the_trick_low(p: Position) -> Card | None:
    """The nil has yet to play, and a higher card would give it room."""
    if p.best is None or _squeeze(p, p.best) < _REAL_CHANCE or not _can_afford_it(p):
        return None
    if p.losers:
        return _duck(p)
    return p.cards[0] if _squeeze(p, p.cards[0]) >= _REAL_CHANCE else None


def save_the_low_cards(p: Position) -> Card | None:
    """This trick is lost, and the low cards can be led at the nil later."""
    if not p.trick or p.winners:
        return None
    card = _duck(p)
    return card if card != p.bottom(p.suit_of(card)) else None


RULES = (let_the_nil_win, lead_low, keep_the_trick_low, save_the_low_cards)
