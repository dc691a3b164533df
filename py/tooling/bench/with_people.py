"""What one level gains over another, as a person's partner and as their opponents.

PYTHONPATH=py python -m tooling.bench.with_people expert standard --deals 400 --seed any
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial

from spades.bots import LEVELS, choose
from spades.cli.arena.intervals import ratio
from spades.cli.arena.players import Player
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.rules import Rules
from tooling.bench.gain import charged_lead
from tooling.bench.people import FAMILIAR, HELD_OUT, OPENERS, Person
from tooling.bench.rig import Rig, Row

SEED = "people"
GROUPS = {"familiar": FAMILIAR, "held-out": HELD_OUT, "openers": OPENERS}
DEALS = {"familiar": 400, "held-out": 150, "openers": 80}  # for each person
MASTER_DEALS = 40
ROLES = "as partner", "as opponents"
EXPERT_GAINS = 5, 10  # over Standard, with the familiar people


def measure(_rig: Rig) -> list[Row]:
    experts = [row for group in GROUPS for row in rows("expert", "standard", group, SEED)]
    return experts + list(rows("master", "expert", "familiar", SEED, MASTER_DEALS))


def gains(level: str, base: str, person: Person, seed: str) -> tuple[float, float]:
    """On one deal, for each role. The person has seat 0, and `base` the seats that are left."""
    deal = Match.start(Rules(), seed).hand.deal
    hand = Hand.start(Rules(), deal._replace(dealer=3) if person in OPENERS.values() else deal)

    def lead(partner: str, opponents: str) -> float:
        others = [Player(name, partial(choose, name)) for name in (opponents, partner, opponents)]
        return charged_lead(hand, [Player("person", partial(person.move, seed=seed)), *others], 0)

    usual = lead(base, base)
    return lead(level, base) - usual, usual - lead(base, level)


def rows(level: str, base: str, group: str, seed: str, deals: int = 0) -> Iterator[Row]:
    """Each person has deals of their own, so the rows are independent."""
    name, pooled = f"{level} over {base}", []
    for kind, person in GROUPS[group].items():
        seeds = (f"{seed}:{kind}:{number}" for number in range(deals or DEALS[group]))
        found = [gains(level, base, person, each) for each in seeds]
        pooled += found
        for role, results in zip(ROLES, zip(*found, strict=True), strict=True):
            text, _, high = _mean(results)
            yield Row(f"{name} {role}: {kind}", text, "not clearly behind", high >= 0)
    is_targeted = (level, base, group) == ("expert", "standard", "familiar")
    leasts = EXPERT_GAINS if is_targeted else (0, 0)
    for role, results, least in zip(ROLES, zip(*pooled, strict=True), leasts, strict=True):
        text, mean, _ = _mean(results)
        yield Row(f"{name} {role}: all {group}", text, f"above {least}", mean > least)


def _mean(results: Sequence[float]) -> tuple[str, float, float]:
    """In words, then the mean and the top of its interval."""
    mean, low, high = ratio(results, [1] * len(results))
    assert high is not None, "an interval needs two deals"
    return f"{mean:+.1f} (95%: {low:+.1f} to {high:+.1f}), {len(results)} deals", mean, high


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("base", choices=LEVELS, help="the level that it is compared with")
    parser.add_argument("--only", choices=GROUPS, help="one group of people")
    parser.add_argument("--deals", type=int, default=0, help="for each person")
    parser.add_argument("--seed", default=SEED)
    args = parser.parse_args()
    if args.deals < 0 or args.deals == 1:
        parser.error("--deals must be 2 or more")
    for group in [args.only] if args.only else GROUPS:
        for row in rows(args.level, args.base, group, args.seed, args.deals):
            print(f"| {' | '.join(row[:3])} | {'yes' if row.is_met else 'NO'} |", flush=True)


if __name__ == "__main__":
    main()
