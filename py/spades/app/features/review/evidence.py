"""Why one move came out ahead in the simulated deals, in a sentence."""

from collections.abc import Generator

from spades.app.features.review.outcomes import Figures, Outcome, mean_outcome, stake_between
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.verdicts import Verdict
from spades.app.play.roster import Roster
from spades.engine.rules import Side
from spades.engine.view import View

_CLEARLY_MORE = 0.03  # of the deals


def gather_evidence(pricing: Pricing, verdict: Verdict) -> Generator[None, None, str]:
    """The rest of a sentence that begins with the better move, as in `With the ace of clubs, `."""
    view = pricing.choice.view
    best, played = pricing.samples[verdict.better], pricing.samples[verdict.move]
    if verdict.is_about_the_match:
        chances = f"{_share(best.chances.mean)}, against {_share(played.chances.mean)}"
        return f"your chance to win the match is {chances}."
    better = yield from mean_outcome(view, best.endings[: verdict.deals])
    worse = yield from mean_outcome(view, played.endings[: verdict.deals])
    return evidence(view, pricing.roster, better, worse)


def evidence(view: View, roster: Roster, ahead: Outcome, behind: Outcome) -> str:
    """Names the part of the score that made the most difference."""
    stake = stake_between(ahead, behind)
    if stake.kind == "nil":
        return _nil(roster, stake.whose, ahead.events, behind.events)
    owner = stake.owner(view, roster.names)
    better, worse = ahead.events[stake.part], behind.events[stake.part]
    if stake.kind == "contract":
        return _contract(view, owner, stake.whose, better, worse)
    noun = "extra tricks" if stake.kind == "bags" and not view.rules.bag_penalty else stake.kind
    return f"{owner} {noun} come to {better:.1f} a deal, against {worse:.1f}."


def _nil(roster: Roster, seat: int, better: Figures, worse: Figures) -> str:
    made, bid = f"nil {seat}", f"nil bid {seat}"
    nil = f"{roster.whose(seat)} nil"
    if bid not in better:
        avoids = "you avoid" if roster.is_you(seat) else roster.does(seat, "avoid")
        return f"{avoids} a nil that holds in {_share(worse[made] / worse[bid])} of deals."
    held = _share(better[made] / better[bid])
    if bid not in worse:
        return f"{nil} holds in {held} of deals."
    if abs(better[bid] - worse[bid]) > _CLEARLY_MORE:
        return f"{nil} is bid in {_share(better[bid])} of deals, against {_share(worse[bid])}."
    return f"{nil} holds in {held} of deals, against {_share(worse[made] / worse[bid])}."


def _contract(view: View, owner: str, side: Side, better: float, worse: float) -> str:
    contract = f"{owner} contract"
    rates = f"made in {_share(better)} of deals, against {_share(worse)}."
    is_ours = side == view.side
    gain = better - worse if is_ours else worse - better
    if view.ask in ("play", "pass") or gain > _CLEARLY_MORE:
        return f"{contract} is {rates}"
    if _share(better) == _share(worse):
        rates = "made just as often."
    return f"{contract} is worth {'more' if is_ours else 'less'}, and is {rates}"


def _share(rate: float) -> str:
    return f"{rate:.0%}"
