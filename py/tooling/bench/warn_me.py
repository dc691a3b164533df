"""Whether Warn me stops wild bids against every level, and lets good moves through.

PYTHONPATH=py python -m tooling.bench.warn_me --seed any
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

from spades.app.features.review.choices import Choice
from spades.app.features.review.second_look import second_look
from spades.app.features.review.slices import finish
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.bots import LEVELS, choose
from spades.cli.arena.intervals import share
from spades.engine.cards import HAND_SIZE
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import Bid
from spades.engine.rules import Rules
from spades.engine.view import View
from tooling.bench.rig import Rig, Row

SEED = "warnings"
TOO_HIGH = 4
OVERBIDS = 100  # against each level
OWN_MOVES = 1500  # Master's, since Expert's are let through without a look
LEAST_STOPPED, MOST_FALSE = 0.98, 1 / 500
_SEAT = 0


def measure(_rig: Rig) -> list[Row]:
    return list(rows(SEED))


def rows(seed: str, size: float = 1.0) -> Iterator[Row]:
    for level in LEVELS:
        stops = list(islice(overbid_warnings(level, seed), round(size * OVERBIDS)))
        name = f"bids {TOO_HIGH} or more too high that are stopped, against {level}"
        is_met = sum(stops) >= LEAST_STOPPED * len(stops)
        yield Row(name, _rate(stops), f"{LEAST_STOPPED:.0%}", is_met)
    alarms = list(islice(own_move_warnings("master", seed), round(size * OWN_MOVES)))
    is_met = sum(alarms) < MOST_FALSE * len(alarms)
    yield Row("false alarms on Master’s moves", _rate(alarms), "under 1 in 500", is_met)


def overbid_warnings(level: str, seed: str) -> Iterator[bool]:
    """At 0 to 0, any bid from four above Expert's up to 13, each as likely as the next."""
    for number in count():
        name = f"{seed}:{level}:{number}"
        hand = Match.start(Rules(), name).hand
        while (seat := hand.turn) is not None and seat != _SEAT:
            hand = hand.after(choose(_quick(level), hand.view(seat)))
        view = hand.view(_SEAT)
        sound = choose("expert", view)
        if isinstance(sound, Bid) and (least := max(sound.tricks, 1) + TOO_HIGH) <= HAND_SIZE:
            yield _is_warned_of(Choice(view, Bid(Random(name).randint(least, HAND_SIZE))), level)


def own_move_warnings(level: str, seed: str) -> Iterator[bool]:
    """Over whole matches, against each level in turn."""
    for number in count():
        company = LEVELS[number % len(LEVELS)]
        match = Match.start(Rules(), f"{seed}:{level}:match {number}")
        while not match.is_over:
            match = match.next_hand() if match.hand.is_over else match
            view = _view_on_turn(match.hand)
            move = choose(level if view.seat == _SEAT else _quick(company), view)
            if view.seat == _SEAT and len(view.legal_moves()) > 1:
                yield _is_warned_of(Choice(view, move), company)
            match = match.after(move)


def _view_on_turn(hand: Hand) -> View:
    assert hand.turn is not None
    return hand.view(hand.turn)


def _quick(level: str) -> str:
    """Expert makes Master's moves in the other seats, as it does in Warn me's own playouts."""
    return "expert" if level == "master" else level


def _is_warned_of(choice: Choice, level: str) -> bool:
    roster = Roster.solo(choice.view.rules, Levels(level, level))
    return finish(second_look(choice, roster)) is not None


def _rate(results: Sequence[bool]) -> str:
    rate, low, high = share(results)
    return f"{sum(results)} of {len(results)}, {rate:.1%} (95%: {low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--size", type=float, default=1.0, help="against the usual run's")
    args = parser.parse_args()
    if args.size * OVERBIDS < 1:
        parser.error(f"--size must be {1 / OVERBIDS} or more")
    for row in rows(args.seed, args.size):
        print(f"| {' | '.join(row[:3])} | {'yes' if row.is_met else 'NO'} |", flush=True)


if __name__ == "__main__":
    main()
