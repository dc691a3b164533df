"""Reasons for following to a trick that would do the side no good."""

from spades.bots.reasons.turn import Turn


def unwanted_reason(t: Turn) -> str:
    return _wins(t) if t.card in t.winners else _loses(t)


def _wins(t: Turn) -> str:
    if not t.losers:
        return _cannot_duck(t)
    play = "[play]" if t.follows_suit else "[trump] with"
    if t.partner_is_winning and t.counts_tricks and t.partner_counts_tricks and t.best is not None:
        if t.is_safe(t.best):
            return (
                f"[drop] {t.it} on {t.theirs}: the side has this trick anyway, and wants no more."
            )
        return f"[drop] {t.it} on {t.theirs}, so that the two can win only one trick between them."
    if t.is_spade(t.card) and not t.over and any(map(t.higher, t.view.hand)):
        return f"{play} {t.it} now: it must win sometime, and a loser is left to give up the lead."
    return f"{play} {t.it}{t.for_the_goal}"


def _cannot_duck(t: Turn) -> str:
    stuck = f"<you> can’t get under {t.theirs}, so"
    if t.kept_low is not None:
        return f"{stuck} [spend] {t.it} and <keep> {t.short(t.kept_low)} to duck with."
    if t.is_sure(t.card):
        return f"{stuck} {t.it} has to win the trick."
    return f"{stuck} [play] {t.it} and <hope> it is overtaken."


def _loses(t: Turn) -> str:
    if reason := shed_reason(t):
        return reason
    if t.any_will_do:
        return t.any_will_do
    play = "[throw]" if not t.follows_suit and not t.is_spade(t.card) else "[play]"
    if t.kept_high is not None and t.kept_high in t.losers:
        return f"{play} {t.it}, though that leaves {t.short(t.kept_high)} to shed later."
    return f"{play} {t.it}, which can’t win: {t.motive}."


def shed_reason(t: Turn) -> str | None:
    """A losing card that is plainly played to lose tricks, this one or a later one."""
    if not t.motive:
        return None
    if t.kept_low is not None or (not t.follows_suit and t.under > t.over):
        return f"[shed] {t.it} while it can’t win: {t.motive}."
    if t.winners and not t.partner_is_winning and not (t.goal and t.later):
        return f"[let] {t.theirs} {'stand' if t.later else 'win'}: {t.motive}."
    return None
