"""Standard's card play: the first rule that picks a card decides, unless the count overrules it."""

from collections.abc import Callable, Iterator

from spades.bots.position import Position
from spades.bots.standard import as_nil, attacking, covering, ducking, following, leading
from spades.bots.standard.aims import wants_tricks
from spades.bots.standard.ending import count_out
from spades.engine.cards import Card

Rule = Callable[[Position], Card | None]


def decide(p: Position) -> Card:
    card = by_the_book(p)
    count = count_out(p, card)
    return card if count is None else count.card


def by_the_book(p: Position) -> Card:
    """Every list of rules ends with one that always picks."""
    return next(card for rule in _book(p) if (card := rule(p)) is not None)


def _book(p: Position) -> Iterator[Rule]:
    if p.is_nil:
        yield from as_nil.RULES
    if p.winner in p.foe_nils and not p.later:
        yield attacking.let_the_nil_win
    if p.partner_is_nil:
        yield from covering.RULES
    if p.foe_nils:
        yield from attacking.RULES
    if p.partner_is_nil or wants_tricks(p):
        yield from following.RULES if p.trick else leading.RULES
    else:
        yield from ducking.FOLLOWS if p.trick else ducking.LEADS
