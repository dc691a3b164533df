"""Which cards may be played, and what playing one does."""

from spades.kernel.masks import CLUBS, WHOLE_SUIT, beats, in_suit, without_equals
from spades.kernel.state import TRICKS, PublicState, unseen_by


def lowest_club(p: PublicState) -> int:
    """As a mask."""
    clubs = in_suit(p.rules.pack, CLUBS)
    return clubs & -clubs


def may_lead_spades(p: PublicState) -> bool:
    return not p.rules.spades_last and (p.broken > 0 or p.rules.spades_any_time > 0)


def legal_cards(p: PublicState, hand: int) -> int:
    if p.rules.low_club_leads and p.left == TRICKS and p.down == 0:
        return lowest_club(p)
    cards = in_suit(hand, p.led) if p.down else 0
    if cards == 0:
        holds_back = p.rules.spades_last > 0 if p.down else not may_lead_spades(p)
        cards = hand & ~WHOLE_SUIT if holds_back and hand > WHOLE_SUIT else hand
    if not p.rules.lowest_card_only:
        return cards
    lowest = 0
    for suit in range(4):
        held = in_suit(cards, suit)
        lowest |= held & -held
    return lowest


def fences(p: PublicState, hand: int) -> int:
    """The cards that make a difference between two of the player's own."""
    return unseen_by(p, hand) | ((1 << p.best) if p.down else 0)


def distinct(p: PublicState, hand: int, cards: int) -> int:
    """`cards` without those that are no different from the next one down."""
    return without_equals(cards, fences(p, hand))


def put_down(p: PublicState, card: int) -> None:
    """Moves the trick on by the card of the seat on turn."""
    if p.down == 0:
        p.led = card >> 4
    if card < 16 and (p.led != 0 or p.rules.any_spade_breaks):
        p.broken = 1
    if p.down == 0 or beats(card, p.best):
        p.best = card
        p.holder = p.turn
    p.down = (p.down + 1) & 3
    p.turn = (p.turn + 1) & 3
    if p.down == 0:
        p.won[p.holder] += 1
        p.left -= 1
        p.turn = p.holder


def note_play(p: PublicState, card: int) -> None:
    """Puts the card down, and remembers what it showed."""
    suit = card >> 4
    slot = p.turn * 4 + suit
    p.gone |= 1 << card
    p.last[slot] = (card & 15) + 1
    p.under[slot] = p.best & 15 if p.down and suit == p.best >> 4 and card < p.best else 0
    if p.down == 0:
        p.leads[slot] = 1
    elif suit != p.led:
        p.voids[p.turn * 4 + p.led] = 1
        p.discards[slot] = 1
    put_down(p, card)
