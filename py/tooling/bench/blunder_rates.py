"""How often each level throws a hand away. It needs no browser:

PYTHONPATH=py python -m tooling.bench.blunder_rates standard expert --seed any
PYTHONPATH=py python -m tooling.bench.blunder_rates standard --only house
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from spades.bots import LEVELS, choose
from spades.cli.arena.intervals import share
from spades.engine.moves import Play
from tooling.bench.blunder_kinds import KINDS, cases_of
from tooling.bench.brute_force import certain_blunders
from tooling.bench.endings import fresh_hand, late_choices
from tooling.bench.house_kinds import HOUSE_KINDS
from tooling.bench.rig import Rig, Row
from training.judgement import Case

SEED = "blunders"
POSITIONS = 400
EACH_KIND = 12
MOST_BLUNDERS = {"standard": 0.05, "expert": 0.03, "master": 0.005}
LEAST_RIGHT = {"standard": 0.80, "expert": 0.85, "master": 0.95}
GROUPS = {"blunder": KINDS, "house": HOUSE_KINDS}


def measure(_rig: Rig) -> list[Row]:
    levels = [level for level in LEVELS if level in MOST_BLUNDERS]
    kinds = [row for group in GROUPS for row in kind_rows(levels, SEED, EACH_KIND, group)]
    return certain_rows(levels, SEED, POSITIONS) + kinds


def certain_cases(seed: str) -> Iterator[Case]:
    """Positions that offer a certain blunder, one a deal. Every second has both sides past 400."""
    random = Random(seed)
    for kind, scores in cycle((("early", range(400)), ("past 400", range(401, 500)))):
        offers: list[Case] = []
        while not offers:
            for view in late_choices(fresh_hand(random, scores), 3, random):
                if wrong := [blunder.card for blunder in certain_blunders(view)]:
                    right = tuple(Play(card) for card in view.legal_cards if card not in wrong)
                    offers.append(Case(kind, view, right))
        yield random.choice(offers)


def certain_rows(levels: Sequence[str], seed: str, positions: int) -> list[Row]:
    cases = list(islice(certain_cases(seed), positions))
    rows = []
    for level in levels if cases else ():
        wrong = [choose(level, case.view) not in case.accept for case in cases]
        most = MOST_BLUNDERS.get(level, 1.0)
        is_met = sum(wrong) <= most * len(cases)
        rows.append(Row(f"certain blunders: {level}", _rate(wrong), f"at most {most:.1%}", is_met))
    return rows


def kind_rows(levels: Sequence[str], seed: str, each: int, group: str) -> list[Row]:
    cases = [case for kind in GROUPS[group] for case in islice(cases_of(kind, seed), each)]
    rows = []
    for level in levels if cases else ():
        right = [choose(level, case.view) in case.accept for case in cases]
        least = LEAST_RIGHT.get(level, 0.0)
        is_met = sum(right) >= least * len(cases)
        rows.append(Row(f"{group} kinds right: {level}", _rate(right), f"{least:.0%}", is_met))
        for place, kind in enumerate(GROUPS[group]):
            if (count := sum(right[place * each :][:each])) < each:
                rows.append(Row(f"… {kind}", f"{count} of {each}", "none set", True))
    return rows


def _rate(results: Sequence[bool]) -> str:
    rate, low, high = share(results)
    return f"{sum(results)} of {len(results)}, {rate:.1%} (95%: {low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description="How often each level throws a hand away.")
    parser.add_argument("levels", nargs="+", choices=LEVELS)
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--positions", type=int, default=POSITIONS, help="with a certain blunder")
    parser.add_argument("--each", type=int, default=EACH_KIND, help="positions of each kind")
    parser.add_argument("--only", choices=("certain", *GROUPS), help="one group of positions")
    args = parser.parse_args()
    for group in [args.only] if args.only else ["certain", *GROUPS]:
        if group in GROUPS:
            rows = kind_rows(args.levels, args.seed, args.each, group)
        else:
            rows = certain_rows(args.levels, args.seed, args.positions)
        for row in rows:
            print(f"| {' | '.join(row[:3])} | {'yes' if row.is_met else 'NO'} |", flush=True)


if __name__ == "__main__":
    main()
