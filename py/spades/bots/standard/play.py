"""Standard's card play: the first rule that picks a card decides, unless the count overrules it."""

from collections.abc import Iterable, Iterator

from spades.bots.position import Position
from spades.bots.standard import as_nil, attacking, covering, ducking, following, leading, stakes
from spades.bots.standard.aims import wants_tricks
from spades.bots.standard.ending import count_out
from spades.bots.standard.rule import Facts, Rule
from spades.engine.cards import Card


def decide(p: Position) -> tuple[Card, str]:
    """The card, and the reason of the rule that picked it."""
    card, reason = _first_pick(_book(p), p)
    count = count_out(p, card)
    return (card, reason) if count is None else _first_pick(stakes.RULES, count)


def _first_pick(rules: Iterable[Rule[Facts]], facts: Facts) -> tuple[Card, str]:
    for rule in rules:
        if (card := rule.pick(facts)) is not None:
            return card, rule.reason
    raise AssertionError("every list of rules ends with one that always picks")


def _book(p: Position) -> Iterator[Rule[Position]]:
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
