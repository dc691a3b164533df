"""Why one move came out ahead in the simulated deals, in a sentence."""

from collections.abc import Generator

from spades.app.features.review.outcomes import Figures, Outcome, mean_outcome
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.verdicts import Verdict
from spades.app.play.roster import Roster
from spades.engine.rules import Side
from spades.engine.view import View

_CLEARLY_MORE = 0.03  # of the deals


def gather_evidence(pricing: Pricing, verdict: Verdict) -> Generator[None, None, str]:
    """Follows a phrase that names the better move, such as `With the ace of clubs, `."""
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
    better, worse = ahead.events, behind.events
    parts = {**behind.points, **ahead.points}
    part = max(parts, key=lambda name: ahead.points.get(name, 0) - behind.points.get(name, 0))
    kind, whose = part.split()
    if kind == "nil":
        return _nil(roster, int(whose), better, worse)
    side = int(whose)
    owner = _whose(view, roster, side)
    if kind == "tricks":
        rates = f"{better[part]:.1f} a deal, against {worse[part]:.1f}"
        return f"{owner} tricks come to {rates}."
    if kind == "bags":
        return _bags(view, owner, better[part], worse[part])
    return _contract(view, owner, side, better[part], worse[part])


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
    if (
        view.ask in ("play", "pass")
        or (better - worse if is_ours else worse - better) > _CLEARLY_MORE
    ):
        return f"{contract} is {rates}"
    if _share(better) == _share(worse):
        rates = "made just as often."
    return f"{contract} is worth {'more' if is_ours else 'less'}, and is {rates}"


def _bags(view: View, owner: str, better: float, worse: float) -> str:
    noun = "bags" if view.rules.bag_penalty else "extra tricks"
    return f"{owner} {noun} come to {better:.1f} a deal, against {worse:.1f}."


def _whose(view: View, roster: Roster, side: Side) -> str:
    seats = view.rules.sides[side]
    if len(seats) == 1:
        return roster.whose(seats[0])
    return "your side’s" if side == view.side else "the other side’s"


def _share(rate: float) -> str:
    return f"{rate:.0%}"
