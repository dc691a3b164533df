"""Leading when tricks are wanted."""

from math import fsum

from spades.bots.position import Position
from spades.bots.standard.aims import needs_every_trick, promised
from spades.bots.standard.odds import can_trump, price, prospect, spare_spades, surplus, trump_risk
from spades.engine.cards import SPADES, Card

_FRESH_SUIT = 8  # with this many cards still out, a suit will stand another round
_LIKELY_RUFF = 0.75  # short of this chance, a winner is worth leading: at worst it costs a trump
_FIRM_CONTROL = 1.6  # spare spades, before a top one is spent on drawing the others


def _safe_side_cards(p: Position) -> list[Card]:
    """Cards of the side suits that the opponents may well be unable to trump, weakest first."""
    suits = dict.fromkeys(map(p.suit_of, p.cards))
    safe = [suit for suit in suits if suit != SPADES and trump_risk(p, suit) < _LIKELY_RUFF]
    return [card for card in p.cards if p.suit_of(card) in safe]


def _has_an_equal(p: Position, card: Card) -> bool:
    held = p.holding(p.suit_of(card))
    return any(other != card and p.higher(other) == p.higher(card) for other in held)


def _only_partner_has_trumps(p: Position) -> bool:
    return bool(p.out_in(SPADES)) and all(p.is_void(seat, SPADES) for seat in p.later_foes)


def _trump_control(p: Position) -> float:
    """The hand's spades, against the tricks that the opponents still mean to take."""
    theirs = fsum([promised(p, seat) for seat in p.later_foes])
    return p.length(SPADES) - 0.8 * theirs - sum(p.is_void(s, SPADES) for s in p.later_foes)


def draw_trumps(p: Position) -> Card | None:
    """With control of spades, a top one takes away the opponents' trumps."""
    tops = [card for card in p.cards if p.is_spade(card) and not p.higher(card)]
    if not tops or not p.out_in(SPADES):
        return None
    is_worth_it = _trump_control(p) >= _FIRM_CONTROL or len(tops) >= p.out_in(SPADES)
    is_worth_it = is_worth_it or (2 * len(tops) >= p.out_in(SPADES) and needs_every_trick(p))
    return tops[-1] if is_worth_it and not _only_partner_has_trumps(p) else None


def lead_from_long_trumps(p: Position) -> Card | None:
    """A low spade brings out the others, so that the hand's last ones win."""
    spades = [card for card in p.cards if p.is_spade(card)]
    if len(spades) < 2 or surplus(p, SPADES) <= 0 or _only_partner_has_trumps(p):
        return None
    if not p.higher(spades[0]):
        return None
    # A top spade that would win anyway is better led up to.
    return spades[0] if _trump_control(p) >= 1.7 * prospect(p, spades[-1]) else None


def cash_a_winner(p: Position) -> Card | None:
    """A lone ace in a fresh suit waits, to capture a king or queen."""
    strongest_first = _safe_side_cards(p)[::-1]
    for card in sorted(strongest_first, key=lambda card: p.length(p.suit_of(card))):
        suit = p.suit_of(card)
        can_wait = p.out_in(suit) >= _FRESH_SUIT and p.length(suit) > 1
        if not p.higher(card) and (not can_wait or _has_an_equal(p, card)):
            return card
    return None


def lead_for_partner_to_trump(p: Position) -> Card | None:
    """The partner is out of the suit, and the last opponent probably isn't."""
    if p.partner is None or not p.partner_counts_tricks:
        return None
    for card in p.cards:
        suit = p.suit_of(card)
        if p.is_void(p.partner, suit) and (
            can_trump(p, p.partner, suit) > 0.5 >= can_trump(p, p.later[-1], suit)
        ):
            return card
    return None


def force_a_trump(p: Position) -> Card | None:
    """A spade led now runs into a higher one. A side card makes its holder trump, and lead back."""
    spades = p.holding(SPADES)
    if len(spades) < 2 or p.partner is None or not p.is_void(p.partner, SPADES):
        return None
    if not any(0 < p.higher(card) <= spades.index(card) + 1 for card in spades):
        return None
    return next((card for card in p.cards if not p.is_spade(card)), None)


def lead_toward_a_void(p: Position) -> Card | None:
    """A singleton goes, so that a spare spade can trump the next round."""
    if p.rules.spades_last or not spare_spades(p):
        return None
    for card in _safe_side_cards(p):
        suit = p.suit_of(card)
        if p.length(suit) == 1 and p.out_in(suit) >= 5 and p.higher(card) > 1:
            return card
    return None


def lead_from_a_sequence(p: Position) -> Card | None:
    """One of two equals drives out the card above, and sets up the other."""
    cards = [card for card in _safe_side_cards(p) if p.higher(card) == 1 and _has_an_equal(p, card)]
    return next((card for card in cards if p.higher(p.top(p.suit_of(card)))), None)


def lead_quietly(p: Position) -> Card | None:
    """With no plan to press, the lead that gives least away."""

    def cost(card: Card) -> float:
        suit, spent = p.suit_of(card), price(p, card)
        if suit == SPADES:
            return 0.9 + 0.1 * spent - 0.2 * surplus(p, SPADES) + 3 * _only_partner_has_trumps(p)
        ruffs = 0.8 * can_trump(p, p.later[-1], suit) + 0.3 * can_trump(p, p.later[0], suit)
        if p.partner is not None and p.partner_counts_tricks:
            ruffs -= 0.8 * can_trump(p, p.partner, suit)
        return 0.4 * spent + 0.7 * prospect(p, p.top(suit)) + ruffs + 0.04 * p.length(suit)

    return min(p.cards, key=lambda card: cost(card) + 0.01 * p.lower(card))


RULES = (
    draw_trumps,
    cash_a_winner,
    lead_for_partner_to_trump,
    lead_from_long_trumps,
    lead_toward_a_void,
    lead_from_a_sequence,
    force_a_trump,
    lead_quietly,
)
