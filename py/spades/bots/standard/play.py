"""Standard's card play: the first rule that picks a card decides."""

from collections.abc import Iterator

from spades.bots.position import Position
from spades.bots.standard import as_nil, attacking, covering, ducking, following, leading
from spades.bots.standard.aims import wants_tricks
from spades.bots.standard.rule import Rule
from spades.engine.cards import Card


def decide(p: Position) -> tuple[Card, Rule]:
    for rule in _rules(p):
        if (card := rule.pick(p)) is not None:
            return card, rule
    raise AssertionError("every list of rules ends with one that always picks")


def _rules(p: Position) -> Iterator[Rule]:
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
