"""Fills the blanks in a card's reason, such as `The {card} covers {best}.`

Seat 0 is "you" whoever is playing, and a blank says only what the player's own view proves.
"""

from collections.abc import Callable

from spades.bots.position import Position
from spades.engine.cards import RANK_NAMES, SUIT_NAMES, Card, Suit, card_name
from spades.engine.pack import Pack
from spades.engine.seats import SEAT_NAMES, YOU, Seat, possessive

# Said both by Standard's rules and of other players' moves.
COVER = "The {card} covers {best}."
LEAD_NILS_VOID = "{partner_has} no {suit} left, so the nil won’t have to follow."
RISE_FOR_NIL = "The {card} goes over {best}, giving {partners} nil more room to duck."
NIL_DISCARD = "With no {led} to play, the nil is safely rid of the {full}."
LEAVE_NIL_ON_TOP = "Stays under {best}, leaving that nil on top."
KEEP_TRICK_LOW = "Keeps the trick low, since {nils} nil has still to play."
DRAW_TRUMPS = "The {card} is the highest spade left, and leading it draws trumps."
CASH = "The {card} is the highest {one} left, and wins unless it is trumped."
LEAD_FOR_RUFF = "{partner_has} no {suit} left, and may be able to trump."
TAKE = "The {full} takes the trick{gain}."
TRUMP = "With no {led} to play, trumps {best} with the {card}."
TOP_CARD = "The {card} beats {best}, and the others hold no higher {one}."
FIGHT = "The {card} goes over {best} to fight for the trick."
LEAVE_PARTNER = "{best} is winning for the side, so the {full} is enough."
SHED = "Sheds the {full} under {best}: {motive}."


def suit_count(count: int, suit: Suit, kind: str = "") -> str:
    """`no spades`, `1 higher heart`, `4 clubs`."""
    noun = SUIT_NAMES[suit][:-1] if count == 1 else SUIT_NAMES[suit]
    return " ".join(filter(None, (str(count or "no"), kind, noun)))


def short_name(pack: Pack, card: Card) -> str:
    """`king` where the suit is understood, but `big joker` and `2 of diamonds` in full."""
    return card_name(card) if card in pack.above_the_ace else RANK_NAMES[pack.face(card).rank]


def _seat(seat: Seat | None) -> Seat:
    assert seat is not None, "the reason names a seat that the position lacks"
    return seat


def _best(p: Position, card: Card) -> str:
    assert p.best is not None, "the reason names a winning card before the lead"
    is_understood = p.suit_of(p.best) == p.suit_of(card) == p.led
    name = short_name(p.pack, p.best) if is_understood else card_name(p.best)
    return f"{possessive(_seat(p.winner))} {name}"


def _nil_to_play(p: Position, card: Card) -> str:
    """The opposing nil that is yet to play, and for choice one that may have to follow."""
    suit = p.suit_of(card) if p.led is None else p.led
    seats = [seat for seat in p.later if seat in p.foe_nils]
    return possessive(min(seats, key=lambda seat: p.is_void(seat, suit)))


def _gain(p: Position, card: Card) -> str:
    if p.table.bids_itself:
        return f", and in this hand every trick scores {p.rules.trick_points}"
    if p.needs_tricks:
        return " and makes the contract" if p.need == 1 else f", one of {p.need} still needed"
    side = p.rules.side_of(_seat(p.winner))
    if side != p.side and 0 < p.need_of(side) <= p.tricks_left:
        contract = f"{possessive(YOU if YOU in p.rules.sides[side] else _seat(p.winner))} contract"
        if p.need_of(side) == p.tricks_left:
            return f" and sets {contract}"
        return f", while {contract} is still {p.need_of(side)} short"
    if not p.rules.bag_penalty:
        return ", and bags cost nothing in this match"
    return ", at the cost of a bag" if p.need <= 0 or not p.counts_tricks else ""


def _motive(p: Position, card: Card) -> str:
    if not p.counts_tricks:
        return "a broken nil’s tricks don’t count toward a contract"
    if not p.table.contract(p.side):
        return "with no contract to make, tricks are bags"
    if p.need <= 0:
        return "the contract is made, and more tricks are bags"
    if p.need > p.tricks_left:
        return "the contract is out of reach, so the others can have the tricks"
    return "one trick is unlikely to decide the contract, and extra tricks are bags"


_BLANKS: dict[str, Callable[[Position, Card], str]] = {
    "card": lambda p, card: short_name(p.pack, card),
    "full": lambda p, card: card_name(card),
    "top": lambda p, card: short_name(p.pack, p.top(p.suit_of(card))),
    "low": lambda p, card: short_name(p.pack, p.bottom(p.suit_of(card))),
    "suit": lambda p, card: SUIT_NAMES[p.suit_of(card)],
    "one": lambda p, card: SUIT_NAMES[p.suit_of(card)][:-1],
    "led": lambda p, card: SUIT_NAMES[p.suit_of(p.trick[0][1])],
    "higher": lambda p, card: suit_count(p.higher(card), p.suit_of(card), "higher"),
    "lower": lambda p, card: suit_count(p.lower(card), p.suit_of(card), "lower"),
    "partners": lambda p, card: possessive(_seat(p.partner)),
    "partner_has": lambda p, card: (
        "you have" if p.partner == YOU else f"{SEAT_NAMES[_seat(p.partner)]} has"
    ),
    "best": _best,
    "nils": _nil_to_play,
    "gain": _gain,
    "motive": _motive,
}


def fill(reason: str, p: Position, card: Card) -> str:
    blanks = {name: word(p, card) for name, word in _BLANKS.items() if f"{{{name}}}" in reason}
    text = reason.format_map(blanks)
    return text[0].upper() + text[1:]
