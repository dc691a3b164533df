"""Covering a partner's nil, for as long as it stands."""

from spades.bots.position import Position
from spades.bots.standard.aims import side_expects
from spades.bots.standard.odds import can_trump, height, holds, lacks, must_beat, surplus
from spades.engine.cards import SPADES, Card

_REAL_THREAT = 0.05  # a smaller risk to the nil isn't worth a high card


def _threat(p: Position, card: Card) -> float:
    """The chance that the partner, still to play, can't get under this card."""
    assert p.partner is not None
    return must_beat(p, p.partner, card)


def _poorest_cover(p: Position) -> Card:
    def use(card: Card) -> tuple[bool, float]:
        return p.is_spade(card), p.lower(card) + p.length(p.suit_of(card)) / 2

    return min(p.cards, key=use)


def overtake_the_nil(p: Position) -> Card | None:
    """The partner's card is on top, and the cheapest winner rescues it."""
    return p.winners[0] if p.partner_is_winning and p.winners else None


def fail_to_cover(p: Position) -> Card | None:
    """Nothing beats the partner's card, so the better covers are kept."""
    return _poorest_cover(p) if p.partner_is_winning else None


def lead_the_nils_void(p: Position) -> Card | None:
    """The partner can't win it, and gets a free discard."""
    if p.trick or p.partner is None:
        return None
    cards = [c for c in p.cards if not p.is_spade(c) and p.is_void(p.partner, p.suit_of(c))]
    return max(cards, key=lambda card: p.needs_tricks * holds(p, card), default=None)


def lead_high(p: Position) -> Card | None:
    """Long suits first, where the nil will run out soonest, and those without low cards."""

    def worth(card: Card) -> float:
        assert p.partner is not None
        suit = p.suit_of(card)
        room = 2.6 * (card == p.top(suit)) + 1.2 * height(p, p.bottom(suit)) + 0.5 * height(p, card)
        length = 0.7 * surplus(p, suit) + 0.37 * p.length(suit) * (suit == SPADES)
        void = 3.3 * lacks(p, p.partner, suit) - 0.3 * can_trump(p, p.later[-1], suit)
        return room + length + void - 8 * _threat(p, card)

    return None if p.trick else max(p.cards, key=worth)


def rise_ahead_of_the_nil(p: Position) -> Card | None:
    """The higher the trick stands, the more the partner can play under it."""
    if p.best is None or p.partner not in p.later or not p.winners:
        return None
    least = _threat(p, p.winners[-1])
    is_free = p.follows_suit and p.higher(p.winners[-1]) > 3  # nothing here is worth saving
    margin = 0.0 if is_free else _REAL_THREAT
    if _threat(p, p.best) - least <= margin:
        return None
    return next(card for card in p.winners if _threat(p, card) - least <= margin / 2)


def keep_the_covers(p: Position) -> Card | None:
    """The nil is safe on this trick, so high cards wait, unless the contract can't."""
    if p.needs_tricks and p.winners:
        is_good_cover = height(p, p.winners[0]) > (0.55 if p.follows_suit else 0.15)
        can_wait = p.tricks_left - p.need >= 2 and side_expects(p) >= p.need + 0.5
        if not (is_good_cover and can_wait and p.losers):
            return None
    return _poorest_cover(p)


RULES = (
    overtake_the_nil,
    fail_to_cover,
    lead_the_nils_void,
    lead_high,
    rise_ahead_of_the_nil,
    keep_the_covers,
)
