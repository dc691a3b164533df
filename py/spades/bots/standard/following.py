"""Following to a trick when tricks are wanted."""

from spades.bots.position import Position
from spades.bots.standard.aims import needs_every_trick
from spades.bots.standard.odds import can_beat, holds, price, prospect, trump_risk
from spades.engine.cards import SPADES, Card


def _least_missed(p: Position, cards: list[Card]) -> Card:
    """No likely winner, no guard of one, and from a short suit when there are trumps to use."""

    def cost(card: Card) -> float:
        suit = p.suit_of(card)
        top = p.top(suit)
        is_guard = top != card and p.length(suit) - 1 == p.higher(top)
        length = 0.07 * p.length(suit) if p.length(SPADES) else 0.0
        loss = prospect(p, card) + is_guard * prospect(p, top)
        return loss + 2 * (suit == SPADES) + length

    lowest = {p.suit_of(card): card for card in reversed(cards)}
    return cards[0] if p.follows_suit else min(lowest.values(), key=cost)


def _needs_help(p: Position, best: Card) -> bool:
    """Whether the next player would take the trick from the partner, and can be stopped."""
    assert p.led is not None
    if not p.partner_counts_tricks:
        return p.needs_tricks
    if not p.higher(best) and not any(p.is_void(seat, p.led) for seat in p.later):
        return False
    chance = holds(p, best)
    return chance < 0.62 and holds(p, p.winners[-1]) > chance


def leave_partners_winner(p: Position) -> Card | None:
    """One winner is enough for a trick, unless the next player is likely to beat it."""
    if p.best is None or not p.partner_is_winning or not p.losers:
        return None
    return None if p.winners and _needs_help(p, p.best) else _least_missed(p, p.losers)


def win_cheaply(p: Position) -> Card | None:
    """The last to play knows just how much is enough."""
    return p.winners[0] if p.winners and not p.later else None


def take_no_chances(p: Position) -> Card | None:
    """When no trick can be spared, the card likeliest to hold this one."""
    if not p.winners or p.partner in p.later or not needs_every_trick(p):
        return None
    return max(p.winners, key=lambda card: holds(p, card))


def trump(p: Position) -> Card | None:
    """But not with a spade that will win later anyway, when the partner may take this one."""
    if p.follows_suit or not p.winners:
        return None

    def worth(card: Card) -> float:
        return 0.75 * holds(p, card) - price(p, card)

    card = max(p.winners, key=worth)
    discards = [card for card in p.losers if not p.is_spade(card)]
    if not discards or p.best is None or p.need >= p.tricks_left - 1:
        return card
    left_to_partner = p.partner in p.later and can_beat(p, p.partner, p.best)
    gain = 0.5 + worth(card) - left_to_partner
    return card if gain > -min(prospect(p, card) for card in discards) else None


def _can_wait_to_capture(p: Position) -> bool:
    """Nothing trumps the top spade, so second hand keeps it for a higher card than this lead."""
    if p.best is None or p.led != SPADES or p.partner not in p.later or needs_every_trick(p):
        return False
    may_win = p.partner_counts_tricks and can_beat(p, p.partner, p.best) > 0
    return may_win and p.higher(p.best) > 1 and p.higher(p.cards[0]) > 0


def play_a_top_card(p: Position) -> Card | None:
    """The best card left in the suit wins now, before it can be trumped."""
    if _can_wait_to_capture(p):
        return None
    top = next((card for card in p.winners if not p.higher(card) and p.follows_suit), None)
    if top is None or (chance := holds(p, top)) < 0.3:
        return None
    return None if any(holds(p, c) >= chance for c in p.winners[: p.winners.index(top)]) else top


def third_hand_high(p: Position) -> Card | None:
    """Second hand too, but only with a card that will probably win."""

    def worth(card: Card) -> float:
        return holds(p, card) - price(p, card)

    card = max(p.winners, key=worth, default=None)
    if card is None or not p.follows_suit or (p.partner in p.later and worth(card) < 0.45):
        return None
    return p.winners[0] if trump_risk(p, p.suit_of(card)) > 0.8 else card


def give_up_cheaply(p: Position) -> Card | None:
    """Nothing wins, so the lowest goes."""
    return p.cards[0] if p.follows_suit and not p.winners else None


def second_hand_low(p: Position) -> Card | None:
    """The partner plays last, and the high cards wait to capture something."""
    return p.cards[0] if p.follows_suit else None


def discard(p: Position) -> Card | None:
    """Out of the suit led, and not trumping."""
    return _least_missed(p, p.losers or p.cards)


RULES = (
    leave_partners_winner,
    win_cheaply,
    take_no_chances,
    trump,
    play_a_top_card,
    third_hand_high,
    give_up_cheaply,
    second_hand_low,
    discard,
)
