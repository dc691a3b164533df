"""The reason for a card: the most pressing idea that fits it, whoever chose it and however."""

from spades.bots.reasons import nils
from spades.bots.reasons.follows import follow_reason
from spades.bots.reasons.leads import lead_reason
from spades.bots.reasons.turn import Turn
from spades.bots.standard.ending import Count, count_out
from spades.bots.standard.play import by_the_book
from spades.engine.cards import Card
from spades.engine.view import View

_COUNTED_FROM = 3  # tricks from the end


def card_reason(view: View, card: Card) -> str:
    t = Turn(view, card)
    if len(t.cards) == 1:
        return _forced(t)
    return (
        _counted(t)
        or (t.is_nil and nils.as_nil(t))
        or (t.winner in t.foe_nils and nils.attacking(t))
        or (t.partner_is_nil and nils.covering(t))
        or (t.foe_nils and nils.attacking(t))
        or (follow_reason(t) if t.trick else lead_reason(t))
    )


def _forced(t: Turn) -> str:
    if t.tricks_left == 1:
        return f"{t.full(t.card)} is <your> last card."
    if not t.table.plays and t.rules.first_lead == "low-club":
        return f"At this table <you> must open with {t.it}."
    if t.rest:
        return f"In this game <you> must play <your> lowest {t.one}, {t.short(t.card)}."
    if t.follows_suit:
        return f"<you> must follow suit, and {t.it} is <your> only {t.one}."
    return f"<your> spades must wait, which leaves only {t.it}."


def _counted(t: Turn) -> str | None:
    """Where counting out the ending overrules the book, no maxim accounts for the card."""
    count = count_out(t, by_the_book(t)) if t.tricks_left <= _COUNTED_FROM else None
    if count is None or count.card != t.card:
        return None
    return f"Counting the cards left, {t.it} is <your> best try {_stake(count)}."


def _stake(count: Count) -> str:
    better, worse = count.better.winner, count.worse.winner
    extra_bags = [
        a.bags_taken - b.bags_taken
        for a, b in zip(count.better.sides, count.worse.sides, strict=True)
    ]
    stakes = {
        "to win the match": better == count.side != worse,
        "to save the match": better is None and worse not in (None, count.side),
        "to keep the side’s nil alive": count.spares_us("nil broken"),
        "to break an opponent’s nil": count.costs_them("nil broken"),
        "to make the contract": count.spares_us("set"),
        "to set an opposing contract": count.costs_them("set"),
        "to escape the bag penalty": count.spares_us("bags"),
        "to hand an opponent the bag penalty": count.costs_them("bags"),
        "to take fewer bags": extra_bags[count.side] < 0,
        "to give an opponent a bag": extra_bags[count.side] < max(extra_bags),
    }
    return next((stake for stake, is_at_stake in stakes.items() if is_at_stake), "for more points")
