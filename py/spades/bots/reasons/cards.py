"""The reason for a card: Standard's rule if it would play the same, else the plainest fact."""

from functools import lru_cache

from spades.bots import phrases
from spades.bots.position import Position
from spades.bots.standard.play import decide
from spades.engine.cards import SPADES, Card
from spades.engine.view import View

_KEEPS_LOW = "keeps the {low} to duck with later."


def card_reason(view: View, card: Card) -> str:
    p, choice, reason = _standards_choice(view)
    if len(p.cards) == 1:
        return phrases.fill(_forced(p, card), p, card)
    return phrases.fill(reason if card == choice else _fact(p, card), p, card)


@lru_cache(maxsize=1)  # a turn's cards are often explained one after another
def _standards_choice(view: View) -> tuple[Position, Card, str]:
    p = Position(view)
    return p, *(decide(p) if len(p.cards) > 1 else (p.cards[0], ""))


def _forced(p: Position, card: Card) -> str:
    if p.tricks_left == 1:
        return "The {full} is the last card."
    if not p.table.plays and p.rules.first_lead == "low-club":
        return "At this table the {full} has to be the first lead."
    if p.length(p.suit_of(card)) > 1:
        return "Only the lowest {one} may be played: the {card}."
    if p.follows_suit:
        return "The {card} is the hand’s only {one}, and {suit} were led."
    return "The {full} is the only card that isn’t a spade, and spades can’t be played yet."


def _fact(p: Position, card: Card) -> str:
    if p.is_nil:
        return _as_nil(p, card)
    if not p.trick:
        return _lead_with_a_nil_about(p, card) or _lead(p, card)
    if card in p.winners:
        return _over(p, card)
    return _under(p, card)


def _as_nil(p: Position, card: Card) -> str:
    if not p.trick:
        if p.higher(card):
            return "The nil leads the {full}, with {higher} still out to beat it."
        return "No higher {one} is out, so leading the {card} puts the nil at risk."
    if card in p.losers:
        if p.follows_suit:
            return "The {card} stays under {best}, so the nil survives this trick."
        return phrases.NIL_DISCARD
    if p.later:
        return "The {full} goes over {best}, so the nil needs someone to overtake it."
    return "The {full} takes the trick, which breaks the nil."


def _lead_with_a_nil_about(p: Position, card: Card) -> str | None:
    suit = p.suit_of(card)
    if p.partner is not None and p.partner_is_nil:
        if p.is_void(p.partner, suit):
            return phrases.LEAD_NILS_VOID
        return "Leads the {full}, with {lower} out for {partners} nil to duck with."
    if p.lower(card) < p.higher(card) and any(not p.is_void(seat, suit) for seat in p.foe_nils):
        return "A low lead tests {nils} nil, with {higher} still out."
    return None


def _lead(p: Position, card: Card) -> str:
    suit = p.suit_of(card)
    if suit == SPADES and not p.higher(card) and p.out_in(SPADES):
        return phrases.DRAW_TRUMPS
    if p.is_sure(card):
        return "Nothing that is still out can beat the {full}."
    if not p.higher(card):
        return phrases.CASH
    if suit == SPADES:
        return "Leads a spade to bring out trumps, with {higher} still out."
    if p.counts_tricks and p.need <= 0 and p.has_bags and p.higher(card) > p.lower(card):
        return "Leads low, with {higher} out: {motive}."
    can_trump = not p.rules.spades_last
    partner = p.partner if p.partner_counts_tricks and can_trump else None
    if partner is not None and p.is_void(partner, suit) and not p.is_void(partner, SPADES):
        return phrases.LEAD_FOR_RUFF
    if p.length(suit) == 1 and p.length(SPADES) and can_trump:
        return "Leads the hand’s last {one}, so that {suit} can be trumped later."
    if card != p.top(suit):
        return "Leads the {full} and keeps the {top} back for a later round."
    return "Leads the {full} to drive out a higher one, with {higher} still out."


def _over(p: Position, card: Card) -> str:
    if p.partner_is_winning and p.partner_is_nil:
        return phrases.COVER
    if p.winner in p.foe_nils:
        return "The {full} goes over {best}, which lets that nil off this trick."
    if p.partner_is_nil and p.partner in p.later:
        return phrases.RISE_FOR_NIL
    if not p.later:
        if p.partner_is_winning and p.partner_counts_tricks:
            return "The {full} overtakes {best}, and takes over the lead."
        return phrases.TAKE
    if not p.follows_suit:
        return phrases.TRUMP
    return phrases.FIGHT if p.higher(card) else phrases.TOP_CARD


def _under(p: Position, card: Card) -> str:
    if p.winner in p.foe_nils:
        return phrases.LEAVE_NIL_ON_TOP
    if p.partner_is_winning and p.partner_is_nil:
        return "The {full} stays under {best}, and leaves the nil uncovered."
    is_lowest = card == p.bottom(p.suit_of(card))
    keeps_a_lower = not is_lowest and not p.table.bids_itself  # where nobody wants to duck
    if p.partner_is_winning and keeps_a_lower:
        return "{best} is winning for the side, so the {full} goes, which " + _KEEPS_LOW
    if p.partner_is_winning:
        return phrases.LEAVE_PARTNER if is_lowest else "{best} is winning for the side."
    if p.winners and any(seat in p.later for seat in p.foe_nils):
        return phrases.KEEP_TRICK_LOW
    if not p.needs_tricks and p.has_bags and (p.winners or card != p.cards[0]):
        return phrases.SHED
    if p.winners:
        fate = "stand for now" if p.later else "win"
        use = " for covering {partners} nil" if p.partner_is_nil else ""
        return "Lets {best} " + f"{fate}, and keeps the cards that could beat it{use}."
    if p.follows_suit and keeps_a_lower:
        return "Can’t beat {best}, so the {card} goes, which " + _KEEPS_LOW
    if p.follows_suit:
        return "Can’t beat {best}, so the {card} " + ("follows suit." if is_lowest else "goes.")
    if not p.is_spade(card) and p.length(p.suit_of(card)) == 1:
        return "With no {led} to play, throws the hand’s last {one} to make another void."
    return "With no {led} to play and no way to beat {best}, throws the {full}."
