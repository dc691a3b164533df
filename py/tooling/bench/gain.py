"""What a side gains with Master in Expert's place, on the same deals and against the same players.

PYTHONPATH=py python -m tooling.bench.gain standard --hands 1000
"""

import argparse
import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from spades.cli.arena.intervals import ratio
from spades.cli.arena.players import Player, read_team, seat_team
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.rules import Rules

BAG_CHARGE = 7.5
TIMEOUT = 60


def charged_lead(hand: Hand, players: Sequence[Player], side: int) -> float:
    """The side's lead in the hand, with each bag charged as it is taken."""
    while hand.turn is not None:
        hand = hand.after(players[hand.turn].choose(hand.view(hand.turn)))
    points = [
        sum(line.points for line in score.lines if line.kind != "bags")
        - BAG_CHARGE * score.bags_taken
        for score in hand.score().sides
    ]
    return points[side] - points[1 - side]


def gains(opponents: str, partner: str | None, seed: str, deals: int) -> Iterator[float]:
    """For each deal, summed over both sides of the table."""
    with ExitStack() as stack:
        them = seat_team(read_team(opponents), TIMEOUT, stack)
        teams = [seat_team((us, partner or us), TIMEOUT, stack) for us in ("master", "expert")]
        for number in range(deals):
            hand, gain = Match.start(Rules(), f"{seed}:{number}").hand, 0.0
            for side in (0, 1):
                for sign, us in zip((1, -1), teams, strict=True):
                    players = [(us if seat % 2 == side else them)[seat // 2] for seat in range(4)]
                    gain += sign * charged_lead(hand, players, side)
            yield gain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("opponents", help="as `spades arena` names them")
    parser.add_argument("--partner", help="a level to keep one of the two seats")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", default=secrets.token_hex(8))
    args = parser.parse_args()
    found = list(gains(args.opponents, args.partner, args.seed, (args.hands + 1) // 2))
    mean, low, high = ratio(found, [2] * len(found))
    print(f"{mean:+.1f} points a hand (95%: {low:+.1f} to {high:+.1f}), seed {args.seed}")


if __name__ == "__main__":
    main()
