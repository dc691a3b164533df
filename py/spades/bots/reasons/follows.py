"""Reasons for following to a trick, when it is wanted and no nil accounts for the card."""

from spades.bots.reasons.turn import Turn
from spades.bots.reasons.unwanted import shed_reason, unwanted_reason
from spades.bots.reasons.words import name, seat_is
from spades.bots.standard.odds import holds, prospect
from spades.engine.cards import SPADES, SUIT_NAMES, Card

_LIKELY = 0.5


def follow_reason(t: Turn) -> str:
    if not t.goal:
        return unwanted_reason(t)
    if t.card not in t.winners:
        return shed_reason(t) or (_play_low(t) if t.follows_suit else _discard(t))
    if t.partner_is_winning and t.partner_counts_tricks:
        return _overtake(t)
    if not t.follows_suit:
        return _trump(t)
    return _contest(t) if t.later else _take(t)


def _overtake(t: Turn) -> str:
    assert t.best is not None
    if not t.losers and t.is_equal(t.cards[0]):
        if t.kept_high is not None:
            return f"<you> can’t get under {t.theirs}, so [overtake] it cheaply with {t.it}."
        return f"<you> can’t get under {t.theirs}, so {t.it} has to go over it."
    if t.later and holds(t, t.card) > holds(t, t.best):
        rise = "[go] up" if t.follows_suit else "[trump]"
        return f"{t.theirs} may not hold against {name(t.later[0])}, so {rise} with {t.it}."
    overtake = f"[overtake] {t.theirs} with {t.it}"
    if not t.counts_tricks and t.need > 0:
        return f"{overtake}, though a broken nil’s tricks don’t help the contract."
    tops = [card for card in t.view.hand if card != t.card and not t.higher(card)]
    if tops and not t.motive:
        aim = "so as" if t.is_safe(t.card) else "hoping"
        return f"{overtake}, {aim} to lead {t.full(tops[-1])} next."
    return f"{overtake}, though the side was already winning this trick."


def _take(t: Turn) -> str:
    if not t.is_equal(t.winners[0]):
        return f"[win] with {t.it}, though {t.short(t.winners[0])} would do: {t.goal}."
    if t.kept_high is not None:
        return f"[win] with {t.it}, which is enough, and <keep> {t.with_standing(t.kept_high)}."
    return f"[take] the trick with {t.it}: {t.goal}."


def _trump(t: Turn) -> str:
    assert t.best is not None
    assert t.led is not None
    rather = f"{t.it}, not {t.short(t.winners[0])}"
    if t.trumper is not None:
        foe = f"{seat_is(t.trumper)} out of {SUIT_NAMES[t.led]} too"
        if not t.is_equal(t.winners[0]):
            return f"[trump] with {rather}: {foe}."
        return f"[trump] with {t.it}, though {foe}, and may overtrump."
    if t.is_spade(t.best):
        return f"[overtrump] with {t.it}: {t.goal}."
    if t.later_foes and not t.is_equal(t.winners[0]):
        return f"[trump] with {rather}, to be harder to overtrump."
    if t.over > 2 and t.kept_high is not None and t.kept_low is None:
        return f"[trump] low, with {t.it}, and <keep> {t.short(t.kept_high)} for a later trick."
    return f"[trump] {t.theirs} with {t.it}: {t.goal}."


def _contest(t: Turn) -> str:
    if t.is_safe(t.card):
        return f"[play] {t.it}, which no opponent can beat: {t.goal}."
    if t.trumper is not None:
        return f"[play] {t.it} to win or force out a spade: {seat_is(t.trumper)} out of {t.many}."
    if not t.over:
        is_short = t.is_being_trumped or any(t.is_void(s, t.suit) for s in t.later)
        if t.rules.spades_last or is_short:
            return f"[play] {t.it}, the top {t.one}: {t.goal}."
        return f"[play] {t.it} now: the longer a top {t.one} waits, the likelier it is trumped."
    foe = name(t.later_foes[0])
    if t.kept_high is not None and t.is_equal(t.cards[0]):
        kept = t.with_standing(t.kept_high)
        return f"Even <your> lowest {t.one} beats {t.theirs}, so [keep] {kept}."
    if t.kept_high is not None:
        return f"[try] {t.it}, and <keep> {t.short(t.kept_high)} in case {foe} can beat it."
    price = t.short(t.next_above(t.card)) + " or better" * (t.over > 1)
    rise = "[play] third hand high" if len(t.later) == 1 else "[go] up"
    or_a_trump = "" if t.suit == SPADES else f" in {t.many}"
    return f"{rise} with {t.it}: it takes {price} to beat it{or_a_trump}."


def _keeping_a_lower(t: Turn, low: Card) -> str:
    if t.over > 2:
        return f"[let] {t.it} go, as it is unlikely to win a later trick: {t.higher_out}."
    return f"[give] up {t.it}, though {t.short(low)} would lose this trick more cheaply."


def _partner_plays_last(t: Turn) -> bool:
    return t.partner in t.later and t.partner_counts_tricks


def _play_low(t: Turn) -> str:
    if t.kept_low is not None:
        return _keeping_a_lower(t, t.kept_low)
    is_ours = t.partner_is_winning
    fate = f"{t.theirs} is winning for the side" if is_ours else f"<you> can’t beat {t.theirs}"
    if t.kept_high is not None and t.winners:
        return _hold_back(t, t.with_standing(t.kept_high))
    if t.kept_high is not None and t.higher(t.kept_high) < len(t.rest):
        keep = "[play] low and <keep>" if t.higher(t.kept_high) > 1 else "[keep]"
        return f"{fate}, so {keep} {t.with_standing(t.kept_high)}."
    if len(t.rest) == 1 and t.may_trump_later:
        return f"{fate}; after one more round of {t.many}, <you> can trump them."
    if t.kept_high is None:
        return f"{fate}, and <your> {t.many} are equals now, so any will do."
    return f"{fate}, so [play] low: {t.short(t.kept_high)} has a better chance later."


def _hold_back(t: Turn, kept: str) -> str:
    assert t.best is not None
    if t.partner_is_winning:
        if t.is_safe(t.best):
            return f"{t.theirs} has the trick, so [keep] {kept}."
        if holds(t, t.best) < _LIKELY:
            return f"[leave] {t.theirs} to take its chance, and <keep> {kept}."
        return f"[trust] {t.theirs} to hold, and <keep> {kept}."
    if t.trumper is not None:
        return f"{seat_is(t.trumper)} out of {t.many} and may trump, so [keep] {kept}."
    if t.partner is not None and _partner_plays_last(t):
        return f"[play] second hand low, since {seat_is(t.partner)} last, and <keep> {kept}."
    return f"[let] {t.theirs} {'stand' if t.later else 'win'}, and <keep> {kept}."


def _discard(t: Turn) -> str:
    if t.suit == SPADES:
        if t.winners:
            return f"[play] {t.it} under {t.theirs}, and <save> {t.short(t.winners[-1])}."
        if t.length(SPADES) < len(t.view.hand):
            return f"[give] up {t.it} under {t.theirs}, though a side card could go instead."
        return f"With only spades left, <you> can’t beat {t.theirs}, so {t.it} goes under it."
    if t.winners and t.partner_is_winning:
        return f"{t.theirs} is winning for the side, so [save] {t.own_spades} and <throw> {t.it}."
    if t.winners and t.partner is not None and _partner_plays_last(t):
        return f"[throw] {t.it} and <save> {t.own_spades}: {name(t.partner)} may yet win this."
    if t.winners:
        return f"[throw] {t.it}, and <save> {t.full(t.winners[-1])} for a later trick."
    if t.any_will_do:
        return t.any_will_do
    if not t.rest and t.may_trump_later:
        return f"[throw] <your> only {t.one}, so that <you> can trump that suit too."
    if not t.over and not t.under:
        return f"[throw] {t.it}: no other {t.many} are out, so it wins only if <you lead> it."
    if not t.over and t.rest and t.is_equal(t.rest[-1]):
        return f"[throw] {t.it}: {t.short(t.rest[-1])} is just as good, and stays in charge."
    if not t.over:
        return f"[throw] {t.it}, though that gives up the top {t.one}."
    return _discard_a_loser(t)


def _discard_a_loser(t: Turn) -> str:
    others = [card for card in t.cards if t.suit_of(card) not in (t.suit, SPADES)]
    best = max(reversed(others), key=lambda card: prospect(t, card), default=None)
    if best is not None and 0 < t.higher(best) < min(t.length(t.suit_of(best)), 3):
        return f"[throw] {t.it}, and <keep> the low cards that guard {t.full(best)}."
    if t.kept_high is not None and t.higher(t.kept_high) <= 1:
        return f"[throw] {t.it}, and <keep> {t.with_standing(t.kept_high)}."
    if t.kept_low is not None:
        return _keeping_a_lower(t, t.kept_low)
    if best is not None and not t.higher(best):
        return f"[throw] {t.it}, a likely loser, and <keep> {t.full(best)}."
    return f"[throw] {t.it}, which has little hope of a trick: {t.higher_out}."
