"""The arena's figures, as JSON values and as a table."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from spades.app.features.deals.rule_words import rule_words
from spades.cli.arena.intervals import ratio, share
from spades.cli.arena.matches import MAX_HANDS, Pair
from spades.cli.arena.workers import Contest
from spades.engine.rules import Rules

Summary = dict[str, Any]

FORMAT_VERSION = 1
BAG_CHARGE = 7.5  # a bag's share of the penalty, less the chance that the match ends first
_COUNTS = (
    "wins",
    "contracts",
    "contracts_made",
    "nils",
    "nils_made",
    "blind_nils",
    "blind_nils_made",
)


def summarize(contest: Contest, pairs: Sequence[Pair]) -> Summary:
    totals = _total(pairs, 0)
    sides = [_side(contest, pairs, team) for team in (0, 1)]
    leads = [a.counts["points"] - b.counts["points"] for a, b in pairs]
    plain_hands = totals["plain_hands"]
    charged = [
        _charged(contest.rules, a.counts) - _charged(contest.rules, b.counts) for a, b in pairs
    ]
    scores = [a.counts["scores"] for a, _ in pairs]
    matches = 0 if contest.single_hands else 2 * len(pairs)
    return {
        "version": FORMAT_VERSION,
        "seed": contest.seed,
        "rules": contest.rules.options(),
        "matches": matches,
        "drawn": matches - sum(side["wins"] for side in sides),
        "hands": totals["hands"],
        "table_bid": totals["table_bids"] / plain_hands if plain_hands else None,
        "lead_a_hand": ratio(leads, scores)._asdict(),
        "charged_lead_a_hand": ratio(charged, scores)._asdict(),
        "sides": sides,
    }


def _charged(rules: Rules, counts: Counter[str]) -> float:
    """Points with each bag charged as it is taken, in place of the penalties."""
    charge = BAG_CHARGE * counts["bags"] * rules.bag_penalty
    return counts["points"] - counts["bag_penalties"] - charge


def _total(pairs: Sequence[Pair], team: int) -> Counter[str]:
    totals: Counter[str] = Counter()
    for pair in pairs:
        totals.update(pair[team].counts)
    return totals


def _side(contest: Contest, pairs: Sequence[Pair], team: int) -> Summary:
    totals = _total(pairs, team)
    tallies = [pair[team] for pair in pairs]
    players = list(dict.fromkeys(contest.teams[team]))
    # A drawn match counts half.
    shares = [0.5 + (p[team].counts["wins"] - p[1 - team].counts["wins"]) / 4 for p in pairs]
    points, scores = ([tally.counts[name] for tally in tallies] for name in ("points", "scores"))
    return {
        "name": "+".join(players),
        **{name: totals[name] for name in _COUNTS},
        "win_rate": None if contest.single_hands else share(shares)._asdict(),
        "points_a_hand": ratio(points, scores)._asdict(),
        "bags_a_hand": totals["bags"] / totals["scores"],
        "ms_a_move": {
            name: 1000 * sum(t.seconds[name] for t in tallies) / sum(t.moves[name] for t in tallies)
            for name in players
        },
    }


def report_text(summary: Summary) -> str:
    rows: dict[str, Callable[[Summary], str]] = {
        "Matches won": lambda side: str(side["wins"]),
        "Win rate": lambda side: _estimate(side["win_rate"], ".1%"),
        "Points a hand": lambda side: _estimate(side["points_a_hand"], ".1f"),
        "Contracts made": lambda side: _made(side, "contracts"),
        "Nils made": lambda side: _made(side, "nils"),
        "Blind nils made": lambda side: _made(side, "blind_nils"),
        "Bags a hand": lambda side: f"{side['bags_a_hand']:.2f}",
        "Time a move": lambda side: " + ".join(f"{ms:.3f} ms" for ms in side["ms_a_move"].values()),
    }
    a, b = summary["sides"]
    if not (a["blind_nils"] or b["blind_nils"]):
        del rows["Blind nils made"]
    played = f"{summary['matches']} matches in pairs, {summary['hands']} hands"
    if not summary["matches"]:
        played = f"{summary['hands']} hands in pairs"
        del rows["Matches won"], rows["Win rate"]
    charged = _estimate(summary["charged_lead_a_hand"], "+.1f")
    lines = [
        f"A: {a['name']}",
        f"B: {b['name']}",
        f"Rules: {rule_words(Rules.from_options(summary['rules']))}",
        f"{played}, seed {summary['seed']}",
        "",
        f"{'':17}{'A':28}B",
        *(f"{label:17}{cell(a):27} {cell(b)}" for label, cell in rows.items()),
        "",
        f"A leads B by {_estimate(summary['lead_a_hand'], '+.1f')} points a hand.",
        f"With each bag charged at {BAG_CHARGE} in place of the penalty, by {charged}.",
    ]
    if summary["table_bid"] is not None:
        lines.append(f"The table bids {summary['table_bid']:.2f} on average when nobody is nil.")
    if summary["drawn"]:
        lines.append(f"{summary['drawn']} matches were drawn: undecided after {MAX_HANDS} hands.")
    return "\n".join([*lines, "Ranges are 95% intervals over the pairs."])


def _estimate(estimate: Summary, style: str) -> str:
    value = format(estimate["value"], style)
    if estimate["low"] is None:
        return value
    return f"{value} ({estimate['low']:{style}} to {estimate['high']:{style}})"


def _made(side: Summary, kind: str) -> str:
    bid, made = side[kind], side[f"{kind}_made"]
    return f"{made / bid:.1%} ({made} of {bid} bid)" if bid else "none bid"
