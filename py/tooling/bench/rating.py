"""Whether fifty hands put the levels in the right order, and where each stands on the scale."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from math import fsum
from random import Random

from spades.app.features.rating.losses import hand_losses
from spades.app.features.rating.rating import RatedHand, mean_and_margin
from spades.app.features.rating.scale import MARKS
from spades.app.features.review.slices import finish
from spades.app.play.lineup import Lineup
from spades.app.play.roster import YOU, Roster
from spades.bots import choose
from spades.engine.hand import Hand
from spades.engine.match import Match
from tooling.bench.rig import Rig, Row

LEVELS = ("easy", "standard", "expert")
HANDS, TRIALS, DRAWS = 50, 10, 10_000
SEED = "rating"
_ROSTER = Roster.solo(*Lineup())


def hands_played(level: str, seed: str) -> Iterator[Hand]:
    """Match after match, with the level in the player's seat at a new player's table."""
    for number in count():
        match = Match.start(Lineup().rules, f"{seed}:{number}")
        while True:
            while (seat := match.hand.turn) is not None:
                player = level if seat == YOU else _ROSTER.players[seat].level
                match = match.after(choose(player, match.hand.view(seat)))
            yield match.hand
            if match.is_over:
                break
            match = match.next_hand()


def trial(level: str, number: int) -> list[float]:
    """What each hand gave away. No two levels, and no two trials, share a deal."""
    hands = islice(hands_played(level, f"{SEED}:{level}:{number}"), HANDS)
    losses = (finish(hand_losses(hand, _ROSTER)) for hand in hands)
    rated = (RatedHand.of("", (("any", loss.points) for loss in each)) for each in losses)
    return [fsum(hand.lost.values()) for hand in rated]


def measure(_rig: Rig) -> list[Row]:
    with ProcessPoolExecutor() as pool:
        started = {level: pool.map(trial, [level] * TRIALS, range(TRIALS)) for level in LEVELS}
        return rows({level: list(trials) for level, trials in started.items()})


def rows(trials: dict[str, list[list[float]]]) -> list[Row]:
    pooled = {level: [lost for each in trials[level] for lost in each] for level in LEVELS}
    overall = {level: mean_and_margin(pooled[level]) for level in LEVELS}
    runs = list(zip(*trials.values(), strict=True))
    ordered = sum(map(_is_in_order, runs))
    random = Random(SEED)
    draws = (tuple(random.choices(lost, k=HANDS) for lost in pooled.values()) for _ in range(DRAWS))
    share = sum(map(_is_in_order, draws)) / DRAWS
    readings = [(level, *mean_and_margin(each)) for level in LEVELS for each in trials[level]]
    covered = sum(abs(mean - overall[level][0]) <= margin for level, mean, margin in readings)
    return [
        Row(
            f"{HANDS} hands put Easy, Standard and Expert in order",
            f"{ordered} of {len(runs)} trials; {share:.1%} of draws from all their hands",
            "nine times in ten",
            min(ordered / len(runs), share) >= 0.9,
        ),
        Row(
            f"margins after {HANDS} hands that hold the level's overall mean",
            f"{covered} of {len(readings)}",
            "nine in ten",
            covered >= 0.9 * len(readings),
        ),
        *(
            Row(
                f"{level.capitalize()} gives away, over {len(pooled[level])} hands",
                f"{mean:.1f} ± {margin:.1f} points a hand",
                f"its mark, {MARKS[level]:g}",
                abs(mean - MARKS[level]) <= margin,
            )
            for level, (mean, margin) in overall.items()
        ),
    ]


def _is_in_order(samples: tuple[list[float], ...]) -> bool:
    easy, standard, expert = map(fsum, samples)
    return easy > standard > expert
