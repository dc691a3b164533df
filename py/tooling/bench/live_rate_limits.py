"""Live play in simulated time: what relays' rate limits cost a hand."""

from random import Random

from spades.engine.rules import Rules
from tooling.bench.rig import Row
from tooling.live.fast_crypto import FastCrypto
from tooling.live.network import Network, Relay, Weather
from tooling.live.party import Party

HANDS = 4
SEEDS = range(3)
# With the delivery, 56 moves then take two minutes: the 28 events a minute of four brisk people.
MOVE_SECONDS = 0.7, 2.7
SUMMARY_SECONDS = 8
LEG_SECONDS = 0.225  # to a relay, and again from it


def measure() -> Row:
    free, limited = (sum(match_seconds(seed, limit) for seed in SEEDS) for limit in (None, 8))
    each = len(SEEDS) * HANDS
    result = f"{limited / free:.2f} × ({limited / each:.0f} s against {free / each:.0f} s)"
    return Row("a hand under rate limits, simulated", result, "1.15 ×", limited / free <= 1.15)


def match_seconds(
    seed: int, per_minute: int | None, seats: tuple[int, ...] = (0, 1, 2, 3)
) -> float:
    party, pauses = _party(seed, per_minute, seats), Random(seed)
    party.pause = lambda phone: (
        pauses.uniform(*MOVE_SECONDS) if phone.snapshot.may_move else SUMMARY_SECONDS
    )
    start = party.network.now
    party.phones[0].table.start()
    assert party.network.run(
        9000, lambda: all(len(p.snapshot.score_sheet) == HANDS for p in party.phones)
    )
    return party.network.now - start


def _party(seed: int, per_minute: int | None, seats: tuple[int, ...]) -> Party:
    """One household, with five relays that work and four that are dead."""
    relays = [Relay(f"ws://relay-{n}.test", n % 2 == 0, per_minute=per_minute) for n in range(9)]
    network = Network(Random(seed), relays, Weather(LEG_SECONDS, LEG_SECONDS))
    party = Party(network, FastCrypto(network.rng))
    party.seat(Rules(target=1000, lose_at="never"), seats)
    network.run(5)
    return party
