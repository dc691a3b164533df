"""Live play in simulated time: the first deal, and what relays' rate limits cost a hand."""

from random import Random

from spades.engine.rules import Rules
from tooling.bench.rig import Rig, Row
from tooling.live.fast_crypto import FastCrypto
from tooling.live.network import Network, Relay, Weather
from tooling.live.party import Party

HANDS = 4
SEEDS = range(3)
# With the delivery, 56 moves then take two minutes: the 28 events a minute of four brisk people.
MOVE_SECONDS = 0.7, 2.7
SUMMARY_SECONDS = 8
LEG_SECONDS = 0.225  # to a relay, and again from it
MULTIPLY_SECONDS = 0.004


class _SlowCrypto(FastCrypto):
    """Each multiplication takes its time in the page. All wait, as if they shared one processor."""

    def __init__(self, network: Network) -> None:
        super().__init__(network.rng)
        self._network = network

    def times(self, point: str, number: int) -> str:
        self._network.now += MULTIPLY_SECONDS
        return super().times(point, number)


def measure(_rig: Rig | None) -> list[Row]:
    deal = max(map(first_deal_seconds, SEEDS))
    free, limited = (sum(match_seconds(seed, limit) for seed in SEEDS) for limit in (None, 8))
    each = len(SEEDS) * HANDS
    return [
        Row("Start until cards are in hand, simulated", f"{deal:.1f} s", "6 s", deal <= 6),
        Row(
            "a hand under rate limits, simulated",
            f"{limited / free:.2f} × ({limited / each:.0f} s against {free / each:.0f} s)",
            "1.15 ×",
            limited / free <= 1.15,
        ),
    ]


def first_deal_seconds(seed: int) -> float:
    party = _party(seed, None, (0, 1, 2, 3), is_slow=True)
    start = party.network.now
    party.idle = set(party.phones)
    party.phones[0].table.start()
    assert party.network.run(600, lambda: all(p.snapshot.phase == "playing" for p in party.phones))
    return party.network.now - start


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


def _party(
    seed: int, per_minute: int | None, seats: tuple[int, ...], is_slow: bool = False
) -> Party:
    """One household, with five relays that work and four that are dead."""
    relays = [Relay(f"ws://relay-{n}.test", n % 2 == 0, per_minute=per_minute) for n in range(9)]
    network = Network(Random(seed), relays, Weather(LEG_SECONDS, LEG_SECONDS))
    party = Party(network, _SlowCrypto(network) if is_slow else FastCrypto(network.rng))
    party.seat(Rules(target=1000, lose_at="never"), seats)
    network.run(5)
    return party
