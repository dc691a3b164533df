"""`python -m training.duel NEW OLD`: two weights files play whole matches, without the guards.

It is some fifty times as fast as the arena, and each match is played from both sides.
"""

import argparse
import secrets
from dataclasses import astuple
from pathlib import Path

import numpy as np

from spades.cli.arena.intervals import ratio, share
from spades.cli.arena.rule_flags import add_rule_flags, chosen_rules
from spades.engine.rules import Rules
from spades.kernel.reading import BITS, rule_numbers
from spades.kernel.turns import start_hand
from training.export import load_weights
from training.jit import Array, compiled
from training.learner import blank_expert
from training.matches import settle
from training.networks import Policy
from training.seating import LEARNER, RIVAL, TABLE
from training.selfplay import blank_trace, blank_turn, play_others

PAIRS_AT_ONCE = 500
MOST_HANDS = 60
Players = dict[int, tuple[Policy, Policy]]


@compiled
def start_hands(tables: Array) -> None:
    for i in range(len(tables)):
        start_hand(tables[i])


def play_hand(tables: Array, players: Players) -> None:
    trace, turn = blank_trace(len(tables) // 16 + 1), blank_turn(tables)
    start_hands(tables)
    for bidding in (True, False):
        moved = 1
        while moved:
            moved = 0
            for player, policies in players.items():
                moved += play_others(tables, policies[not bidding], bidding, player, trace, turn)


def play_pairs(rules: Rules, players: Players, count: int, rng: np.random.Generator) -> Array:
    """For each pair of matches: the first player's wins, its lead in points, and the hands."""
    tables, totals = np.zeros(2 * count, TABLE), np.zeros((2 * count, 3))
    places = np.arange(2 * count)
    tables["rules"], tables["number"] = astuple(rule_numbers(rules)), 1
    tables["dealer"] = places // 2 % 4
    tables["players"] = np.where((places[:, None] + np.arange(4)) % 2, RIVAL, LEARNER)
    cards = 1 << np.array(list(BITS[rules.pack].values()))
    for _ in range(MOST_HANDS):
        deals = rng.permuted(np.tile(cards, (count, 1)), axis=1).reshape(count, 4, -1).sum(2)
        tables["hands"] = deals[places // 2]
        play_hand(tables, players)
        points, made, winners = np.zeros((3, len(tables), 4))
        settle(tables, points, made, winners)
        ours = tables["players"] == LEARNER
        totals[places, 0] += (winners * ours).any(1)
        totals[places, 1] += np.where(ours, points, -points).sum(1) / 2
        totals[places, 2] += 1
        goes_on = ~winners.any(1)
        tables, places = tables[goes_on], places[goes_on]
        if not len(tables):
            break
    totals[places, 0] += 0.5
    pairs: Array = totals.reshape(count, 2, 3).sum(1)
    return pairs


def duel(new: bytes, old: bytes, rules: Rules, matches: int, seed: int) -> str:
    rng = np.random.default_rng(seed)
    players = {LEARNER: blank_expert(rng), RIVAL: blank_expert(rng)}
    load_weights(new, players[LEARNER])
    load_weights(old, players[RIVAL])
    wanted = (matches + 1) // 2
    sizes = [min(PAIRS_AT_ONCE, wanted - done) for done in range(0, wanted, PAIRS_AT_ONCE)]
    wins, lead, hands = np.vstack([play_pairs(rules, players, size, rng) for size in sizes]).T
    won = "{:.1%} ({:.1%} to {:.1%})".format(*share(list(wins / 2)))
    points = "{:+.1f} ({:+.1f} to {:+.1f})".format(*ratio(list(lead), list(hands)))
    return f"won {won}, {points} points a hand, in {2 * wanted:,} matches with seed {seed}"


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.duel")
    parser.add_argument("new", type=Path)
    parser.add_argument("old", type=Path)
    parser.add_argument("--matches", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    add_rule_flags(parser)
    args = parser.parse_args(argv)
    if args.matches < 3:
        parser.error("--matches must be 3 or more")
    files = args.new.read_bytes(), args.old.read_bytes()
    print(duel(*files, chosen_rules(args), args.matches, args.seed))


if __name__ == "__main__":
    main()
