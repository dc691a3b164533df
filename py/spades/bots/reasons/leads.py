"""Reasons for a lead, when no nil accounts for it."""

from spades.bots.reasons.turn import Turn
from spades.bots.reasons.words import count_is, counted, in_words, seat_is
from spades.bots.standard.odds import can_trump, prospect, surplus, trump_risk
from spades.engine.cards import SPADES, SUIT_NAMES, SUITS, Card

_LIKELY = 0.5


def lead_reason(t: Turn) -> str:
    if not t.over:
        return _top_card(t)
    # With a set in reach, only a card that is plainly meant to lose is read as a duck.
    if t.motive and (not t.goal or t.over > t.under):
        if t.over > t.under:
            return f"[try] to lose the lead with {t.it}: {t.motive}."
        return f"[shed] {t.it} while {t.higher_out}: {t.motive}."
    return _for_a_trump(t) or _from_a_sequence(t) or (_spade(t) if t.suit == SPADES else _side(t))


def _side_tops(t: Turn) -> list[Card]:
    """The best card of each other side suit."""
    return [t.top(suit) for suit in SUITS[1:] if suit != t.suit and t.length(suit)]


def _side_winner(t: Turn) -> Card | None:
    """One that drawing spades would protect."""
    winners = [card for card in _side_tops(t) if not t.higher(card)]
    return winners[0] if winners and not t.rules.spades_last else None


def _top_card(t: Turn) -> str:
    short = t.short(t.card)
    if not t.goal and all(map(t.is_sure, t.cards)):
        return f"Every lead <you have> is a winner, so {t.it} costs no more than another."
    if t.suit == SPADES and t.goal and not all(t.is_void(s, SPADES) for s in t.later_foes):
        if (winner := _side_winner(t)) is not None:
            return f"[draw] spades with {short}, so that fewer are left to trump {t.full(winner)}."
        return f"[draw] spades with {short}, which can’t lose: {t.goal}."
    if t.is_safe(t.card):
        return f"[cash] {t.it}, which no opponent can beat{t.for_the_goal}"
    if t.trumper is not None and not t.goal:
        return f"[lead] {short} and <hope> it is trumped: {seat_is(t.trumper)} out of {t.many}."
    if t.trumper is not None:
        return f"[lead] {short} to win or force out a spade: {seat_is(t.trumper)} out of {t.many}."
    is_short = any(t.is_void(seat, t.suit) for seat in t.later)
    if is_short or trump_risk(t, t.suit) >= _LIKELY:
        out = count_is(t.under, f"other {t.one}")
        if not t.goal or not t.under:
            return f"[lead] {short}, though it may well be trumped: {out} out."
        return f"[try] {short}, the top {t.one}, before it is trumped: {out} out."
    if t.goal and not t.rest and t.may_trump_later:
        return f"[cash] {short}, <your> only {t.one}; then <you> can trump that suit."
    if t.goal and t.rest and not t.higher(t.rest[-1]):
        return f"[cash] {t.it}: {t.short(t.rest[-1])} is just as good, and stays in charge."
    if t.rules.spades_last:
        return f"[cash] {short}, the top {t.one}{t.for_the_goal}"
    return f"[cash] {short} before {t.many} run short{t.for_the_goal}"


def _for_a_trump(t: Turn) -> str | None:
    partner = t.partner if t.partner_counts_tricks else None
    if partner is not None and t.is_void(partner, t.suit) and can_trump(t, partner, t.suit):
        return f"[lead] {t.many}: {seat_is(partner)} out of them, and may win with a small spade."
    if t.trumper is not None:
        return f"[lead] {t.many}: {seat_is(t.trumper)} out of them, and trumping costs a spade."
    return None


def _from_a_sequence(t: Turn) -> str | None:
    if t.over > 2 or t.kept_high is not None or not t.rest or not t.is_equal(t.rest[-1]):
        return None
    heir = t.short(t.rest[-1])
    if t.over == 1:
        return f"[lead] {t.it} to force out {t.short(t.next_above(t.card))} and set up {heir}."
    return f"[lead] {t.it} to force out a higher {t.one}, which moves {heir} up."


def _spade(t: Turn) -> str:
    if t.kept_high is not None and t.higher(t.kept_high) <= 1:
        return f"[draw] a round of spades cheaply, and <keep> {t.with_standing(t.kept_high)}."
    if t.rest and surplus(t, SPADES) >= 1:
        own, out = counted(t.length(SPADES), "spade"), in_words(t.out_in(SPADES))
        return f"[lead] from <your> {own} to wear down the {out} still out, so the last may win."
    if (winner := _side_winner(t)) is not None:
        return f"[spend] {t.it}, so that fewer spades are left to trump {t.full(winner)}."
    return _waiting(t)


def _side(t: Turn) -> str:
    if not t.rest and t.may_trump_later:
        return f"[lead] <your> only {t.one}, so that <you> can trump the next round of them."
    if t.kept_high is not None and not t.higher(t.kept_high):
        return f"[lead] {t.it}, and <keep> {t.short(t.kept_high)} to capture a high {t.one} later."
    if t.kept_high is not None and t.higher(t.kept_high) == 1:
        above = t.short(t.next_above(t.kept_high))
        return f"[lead] {t.it} to draw out {above}, which would set up {t.short(t.kept_high)}."
    if len(t.rest) == 1 and t.may_trump_later and t.length(SPADES) > 1:
        return f"[start] on <your> two {t.many}: once both are gone, <you> can trump that suit."
    return _waiting(t)


def _waiting(t: Turn) -> str:
    """A lead whose point is what it leaves alone."""
    guarded = [c for c in _side_tops(t) if 0 < t.higher(c) < min(t.length(t.suit_of(c)), 3)]
    if guarded and t.over > 2:
        honor = min(guarded, key=t.higher)
        suit = SUIT_NAMES[t.suit_of(honor)]
        return f"[lead] {t.many}, not {suit}: {t.full(honor)} does best if others lead them."
    if t.kept_high is not None and t.higher(t.kept_high) < t.length(t.suit):
        return f"[lead] {t.it}, and <keep> {t.short(t.kept_high)} until the higher ones have gone."
    others = [card for card in t.view.hand if t.suit_of(card) != t.suit]
    best = max(reversed(others), key=lambda card: prospect(t, card), default=None)
    if best is not None and prospect(t, best) >= _LIKELY and t.over > 1:
        kept = t.full(t.top(t.suit_of(best)))
        return f"[give] up {t.it}, a likely loser, and <save> {kept} to win the lead back."
    if t.kept_high is not None:
        return f"[lead] {t.it}, a likely loser, and <keep> {t.short(t.kept_high)} for later."
    if t.over <= 2 or t.under > t.over:
        return f"[lead] {t.it} to make someone pay for the trick: only {t.higher_out}."
    return f"[lose] {t.it} now, since it is unlikely ever to win: {t.higher_out}."
