"""Covering a partner's nil, for as long as it stands."""

from spades.bots.phrases import COVER, LEAD_NILS_VOID, RISE_FOR_NIL
from spades.bots.position import Position
from spades.bots.standard.odds import holds, must_beat
from spades.bots.standard.rule import because
from spades.engine.cards import Card

_REAL_THREAT = 0.05  # a smaller risk to the nil isn't worth a high card


def _threat(p: Position, card: Card) -> float:
    """The chance that the partner, still to play, can't get under this card."""
    assert p.partner is not None
    return must_beat(p, p.partner, card)


def _poorest_cover(p: Position) -> Card:
    return min(p.cards, key=lambda card: (p.is_spade(card), p.lower(card)))


@because(COVER)
def overtake_the_nil(p: Position) -> Card | None:
    return p.winners[0] if p.partner_is_winning and p.winners else None


@because("Can’t cover {best}, so the better cards are kept.")
def fail_to_cover(p: Position) -> Card | None:
    return _poorest_cover(p) if p.partner_is_winning else None


@because(LEAD_NILS_VOID)
def lead_the_nils_void(p: Position) -> Card | None:
    if p.trick or p.partner is None:
        return None
    cards = [c for c in p.cards if not p.is_spade(c) and p.is_void(p.partner, p.suit_of(c))]
    return max(cards, key=lambda card: p.needs_tricks * holds(p, card), default=None)


@because("The {full} is the best lead for {partners} nil to play under.")
def lead_high(p: Position) -> Card | None:
    def cost(card: Card) -> float:
        return _threat(p, card) + 0.02 * (p.higher(card) + (p.is_spade(card)))

    return None if p.trick else min(reversed(p.cards), key=cost)


@because(RISE_FOR_NIL)
def rise_ahead_of_the_nil(p: Position) -> Card | None:
    if p.best is None or p.partner not in p.later or not p.winners:
        return None
    least = _threat(p, p.winners[-1])
    is_free = p.follows_suit and p.higher(p.winners[-1]) > 3  # nothing here is worth saving
    margin = 0.0 if is_free else _REAL_THREAT
    if _threat(p, p.best) - least <= margin:
        return None
    return next(card for card in p.winners if _threat(p, card) - least <= margin / 2)


@because("Keeps the better cards for covering {partners} nil later.")
def keep_the_covers(p: Position) -> Card | None:
    return None if p.needs_tricks and p.winners else _poorest_cover(p)


RULES = (
    overtake_the_nil,
    fail_to_cover,
    lead_the_nils_void,
    lead_high,
    rise_ahead_of_the_nil,
    keep_the_covers,
)
