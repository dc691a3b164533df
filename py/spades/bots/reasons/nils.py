"""Reasons for a card while a nil stands: the mover's, the partner's or an opponent's."""

from spades.bots.reasons.turn import Turn
from spades.bots.reasons.words import count_is, counted, name, seat_is, whose
from spades.bots.standard.as_nil import danger
from spades.bots.standard.odds import height
from spades.engine.cards import SUITS, Card

_DANGEROUS = 0.6  # the share of the cards out in its suit that a card beats
_HIGH_RANK = 7  # places above the bottom of the suit
_FEW_TO_DUCK = 3  # with more lower cards out, a lead is no threat to a nil


def as_nil(t: Turn) -> str:
    if not t.trick:
        return _nil_leads(t)
    if t.card in t.losers:
        return _nil_ducks(t) if t.follows_suit else _nil_discards(t)
    if t.is_sure(t.card):
        if t.losers:
            return f"[win] the trick with {t.it}, which breaks a nil that could have ducked."
        if not t.later:
            return f"<you> can’t get under {t.theirs}, so {t.it} breaks the nil."
        return f"Nothing still out can overtake {t.it}, so <your> nil is broken."
    if t.losers:
        return f"[gamble] on {t.it}: the nil is lost unless someone overtakes it."
    return f"<you> can’t get under {t.theirs}: the nil is lost unless {t.it} is overtaken."


def _nil_leads(t: Turn) -> str:
    if t.is_sure(t.card):
        return f"Nothing still out can overtake {t.it}, so <your> nil is broken."
    if not t.over:
        return f"No higher {t.one} is out, so <your> nil is lost unless {t.it} is trumped."
    if not t.under:
        return f"[lead] {t.it}, which is safe for the nil: every {t.one} still out beats it."
    risk = f"{count_is(t.under, f'lower {t.one}')} still out"
    if not t.rest:
        return f"[risk] <your> only {t.one} now, to discard on {t.many} later, though {risk}."
    if t.under > t.over:
        return f"[take] a big risk with {t.it}: {risk}."
    return f"[lead] {t.it} to be overtaken; the risk is that {risk}."


def _nil_ducks(t: Turn) -> str:
    if not t.is_equal(t.losers[-1]):
        return f"[duck] with {t.it}, though that leaves {t.short(t.losers[-1])} to shed later."
    if t.kept_high is not None and height(t, t.kept_high) >= _DANGEROUS:
        return f"[duck] {t.theirs} with {t.it}; {t.short(t.kept_high)} is still a danger."
    if t.kept_low is not None:
        return f"[shed] {t.it} under {t.theirs}, and <keep> {t.short(t.kept_low)} for a lower lead."
    if t.winners:
        return f"[duck] with {t.it}: {t.short(t.winners[0])} would go over {t.theirs}."
    return f"[duck] with {t.it}: all <your> {t.many} do the same job, so the nil loses nothing."


def _nil_discards(t: Turn) -> str:
    worst = _worst_for_a_nil(t)
    if worst is not None and not (t.suit_of(worst) == t.suit and t.is_equal(worst)):
        return f"[throw] {t.it} while it can’t win; {t.full(worst)} is still a danger."
    if t.kept_high is not None and worst is None:
        return f"[throw] {t.it}, though that leaves {t.short(t.kept_high)} to shed later."
    if t.under:
        lower = counted(t.under, f"lower {t.one}")
        return f"[throw] {t.it} while it can’t win: with {lower} out, it might win later."
    if t.any_will_do:
        return t.any_will_do
    return f"[throw] {t.it}: once <your> {t.many} are gone, <you> can discard when they are led."


def _worst_for_a_nil(t: Turn) -> Card | None:
    tops = [t.top(suit) for suit in SUITS if t.length(suit)]
    tops = [card for card in tops if height(t, card) >= _DANGEROUS]
    if t.card in tops:
        return t.card
    return max(tops, key=lambda card: danger(t, t.suit_of(card)), default=None)


def covering(t: Turn) -> str | None:
    assert t.partner is not None
    nil = f"{whose(t.partner)} nil"
    if not t.trick:
        return _lead_for_the_nil(t, nil)
    wins = t.card in t.winners
    if t.partner_is_winning:
        fate = "may break" if t.later else "breaks"
        if wins and t.kept_high is not None and t.is_equal(t.winners[0]):
            return f"[cover] {t.theirs} cheaply with {t.it}, and <keep> {t.short(t.kept_high)}."
        if wins:
            return f"[cover] {t.theirs} with {t.it}, or the nil {fate}."
        if t.winners:
            return f"[play] {t.it} and <leave> {t.theirs} uncovered, so the nil {fate}."
        fate = "only an opponent can save the nil" if t.later else "the nil is broken"
        return f"<you> can’t cover {t.theirs}, so {fate}."
    is_to_play = t.partner in t.later
    if wins and is_to_play and t.led is not None and not t.is_void(t.partner, t.led):
        if not t.follows_suit:
            return f"[trump] with {t.it}, so that {nil} can follow suit with anything."
        if t.best is not None and t.under > t.lower(t.best):
            return f"[go] up with {t.it}, so that {nil} has more room to duck."
        return f"[play] {t.it}, which gives {nil} the same room to duck as {t.theirs}."
    if not wins and t.kept_high is not None and not t.is_void(t.partner, t.suit):
        cover = f"<keep> {t.short(t.kept_high)} to cover"
        if is_to_play:
            return f"[play] {t.it}, and {cover} {nil} in a later round of {t.many}."
        return f"{nil} is safe for now, so [play] {t.it} and {cover} it later."
    if not wins and t.winners and not t.follows_suit:
        return f"[throw] {t.it}, and <save> {t.own_spades} to rescue {nil}."
    return None


def _lead_for_the_nil(t: Turn, nil: str) -> str:
    assert t.partner is not None
    if t.is_void(t.partner, t.suit):
        return f"[lead] {t.many}: {seat_is(t.partner)} out of them, so the nil gets a free discard."
    if not t.over:
        return f"[lead] {t.it}, so that {nil} can safely drop its highest {t.one}."
    lower = count_is(t.under, f"lower {t.one}")
    if t.under >= t.over:
        high = "high with " * (t.pack.rank_of(t.card) >= _HIGH_RANK)
        return f"[lead] {high}{t.it}: {lower} out for {nil} to duck with."
    risk = f"{'only ' * bool(t.under)}{lower} out for {nil} to duck with"
    if t.kept_high is not None:
        return f"[save] {t.full(t.kept_high)} as cover, at a risk: {risk}."
    if t.rest:
        return f"[risk] {t.short(t.card)}, for want of a better {t.one}: {risk}."
    return f"[risk] {t.short(t.card)}, <your> only {t.one}: {risk}."


def attacking(t: Turn) -> str | None:
    if t.winner in t.foe_nils:
        if t.card in t.losers:
            return f"[stay] under {t.theirs}{_fate_of_the_nil(t)}."
        if not t.losers:
            return f"<you> can’t get under {t.theirs}, so {t.it} lets that nil off."
        return f"[let] that nil off by going over it with {t.it}{t.for_the_goal}"
    led = t.suit if t.led is None else t.led
    hunted = next((s for s in t.later if s in t.foe_nils and not t.is_void(s, led)), None)
    if hunted is not None:
        nil = f"{whose(hunted)} nil"
        top = t.card if t.best is None or t.card in t.winners else t.best
        if t.suit_of(top) == led and t.lower(top) <= t.higher(top) > 0:
            if not t.trick:
                return _lead_at_the_nil(t, nil)
            if t.card in t.losers and t.winners:
                return f"[leave] {t.theirs} on top: {nil} has yet to get under it."
            if t.follows_suit and t.is_equal(t.cards[0]) and t.kept_high is not None:
                return f"[keep] the trick low with {t.it}, since {nil} has yet to get under it."
    if t.card in t.losers and t.kept_low is not None and t.lower(t.kept_low) < t.higher(t.kept_low):
        nil = f"{whose(t.foe_nils[0])} nil"
        if not t.is_void(t.foe_nils[0], t.suit):
            return f"[let] {t.it} go, and <keep> {t.short(t.kept_low)} to lead at {nil}."
    return None


def _lead_at_the_nil(t: Turn, nil: str) -> str | None:
    if not t.under:
        return f"[lead] {t.it} at {nil}: there is no lower {t.one} to duck with."
    if t.under > _FEW_TO_DUCK:
        return None
    if t.kept_low is not None:
        return (
            f"[lead] {t.it} to use up the low {t.many} of {nil}, and <keep> {t.short(t.kept_low)}."
        )
    return f"[lead] {t.it} at {nil}: only {count_is(t.under, f'lower {t.one}')} out to duck with."


def _fate_of_the_nil(t: Turn) -> str:
    if not t.later:
        return ", and that nil is broken"
    if t.later_foes and t.partner is not None:
        return f", so that {name(t.later_foes[0])} must cover it or see that nil broken"
    return ": that nil breaks if nobody overtakes it"
