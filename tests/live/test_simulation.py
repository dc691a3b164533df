"""Whole matches from a seed, over random rules and seatings, with every fault of the network."""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import combinations

import pytest
from live_tables import (
    assert_device_reads_only_its_seats,
    assert_event_hides_cards,
    assert_screen_hides_cards,
    insides,
    new_party,
    wait,
)
from tables import random_rules

from spades.engine.errors import SpadesError
from spades.engine.rules import Rules
from tooling.live.network import Weather

BATCHES, MATCHES = 8, 2000
ENDED = ("left", "dropped", "finished")


def short_rules(rng):
    """Most matches are cut short, so that many can be played."""
    rules = random_rules(rng, target=100, lose_at=-200)
    with suppress(SpadesError):
        return Rules.from_options(rules.options() | {"hands": rng.choice((1, 1, 2))})
    return rules


class Storm:
    """Faults, a few seconds apart, until `calm` is called."""

    def __init__(self, party, is_mild):
        self.party, self.network, self.rng = party, party.network, party.rng
        self.is_raging, self.is_mild = True, is_mild
        self.abandoned = set()
        self.network.weather = Weather(0.02, self.rng.choice((0.3, 2)), self.rng.random() / 6, 0.1)
        self.network.later(self.rng.uniform(0, 3), self.strike)

    def strike(self):
        phones = [p for p in self.party.phones if p.is_running and p.snapshot.phase not in ENDED]
        if self.is_raging and phones:
            mild = (self.reload, self.reload, self.tunnel, self.sleep, self.relay_fails, self.clock)
            mild += (self.partition,)
            harsh = (self.leave, self.vanish, self.latecomer, self.latecomer)
            self.rng.choice(mild if self.is_mild else mild + harsh)(self.rng.choice(phones))
            self.network.later(self.rng.expovariate(1 / 12), self.strike)

    def for_a_while(self, undo):
        self.network.later(self.rng.choice((3, 20, 100, 300)), undo)

    def reload(self, phone):
        phone.restart()

    def tunnel(self, phone, urls=None):
        phone.cut_off = set(phone.relays if urls is None else urls)
        phone.lose(phone.cut_off, is_noticed=self.rng.random() < 0.5)
        self.for_a_while(phone.cut_off.clear)

    def sleep(self, phone):
        phone.table.set_away(True)
        phone.stop()
        self.for_a_while(lambda: phone.is_running or phone.restart())

    def relay_fails(self, _):
        relay = self.rng.choice(list(self.network.relays.values()))
        relay.is_up = False
        relay.events.clear()
        for phone in self.party.phones:
            phone.lose({relay.url})
        self.for_a_while(partial(setattr, relay, "is_up", True))

    def clock(self, phone):
        phone.clock_error = self.rng.choice((-600, 600, 7200, -30 * 86400))
        self.for_a_while(partial(setattr, phone, "clock_error", 0))

    def partition(self, _):
        for phone in self.party.phones:
            self.tunnel(phone, set(phone.relays) - {self.rng.choice(phone.relays)})

    def leave(self, phone):
        if self.may_go(phone):
            phone.table.leave()

    def vanish(self, phone):
        if self.may_go(phone):
            self.abandoned.add(phone)
            phone.stop()

    def may_go(self, phone):
        return sum(insides(p).sitting is not None for p in self.staying() if p is not phone) > 1

    def latecomer(self, _):
        if len(self.party.phones) < 6:
            watch(self.party, self.party.knock())

    def staying(self):
        phones = self.party.phones
        return [p for p in phones if p not in self.abandoned and p.snapshot.phase not in ENDED]

    def calm(self):
        self.is_raging = False
        self.network.weather = Weather()


def watch(party, phone):
    read = set()

    def look():
        assert_screen_hides_cards(phone)
        assert not {"failed-check", "contradiction"} & {t.kind for t in phone.snapshot.troubles}
        if phone.snapshot.phase == "playing" and phone.snapshot.deal not in read:
            read.add(phone.snapshot.deal)
            assert_device_reads_only_its_seats(phone)
        party.nudge(phone)

    phone.on_change, phone.on_send = look, partial(assert_event_hides_cards, phone)


def simulate(seed):
    party = new_party(seed, relays=3, is_real=seed % 50 == 0)
    rng = party.rng
    party.seat(short_rules(rng), tuple(rng.sample(range(4), rng.randint(2, 4))))
    is_mild = seed % 4 == 1  # nobody goes and nobody votes, so no hand may be lost
    party.votes = party.admits = not is_mild
    for phone in party.phones:
        watch(party, phone)
    party.phones[0].table.start()
    storm = Storm(party, is_mild)

    def players():
        return [phone for phone in storm.staying() if phone.snapshot.seat is not None]

    def is_over():
        return all(p.is_running and p.snapshot.phase == "over" for p in players())

    party.network.run(rng.choice((20, 60, 200)), is_over)
    storm.calm()
    wait(party, is_over, seconds=7200)
    party.network.run(400)  # for the last faults to end, and the last changes of seat to spread
    wait(party, is_over, seconds=7200)

    games = [insides(phone).sitting for phone in players()]
    for one, other in combinations(games, 2):
        if one.key in other.plan.people or other.key in one.plan.people:
            assert (one.plan, one.score_sheet) == (other.plan, other.score_sheet)
    seen = Counter(line.verdict for sitting in games[:1] for line in sitting.score_sheet.lines)
    assert not seen["failed"]
    assert not is_mild or (set(seen) == {"checked"} and len(players()) == len(party.phones))
    for phone in players():
        assert phone.snapshot.winner is not None
        seen["split"] |= any(trouble.kind == "split" for trouble in phone.snapshot.troubles)
    seen["dropped"] = sum(phone.snapshot.phase == "dropped" for phone in party.phones)
    return seen


@pytest.mark.parametrize("first", range(BATCHES))
def test_devices_agree_and_finish_and_keep_their_cards_hidden(first, long):
    for seed in range(first, MATCHES if long else BATCHES, BATCHES):
        print("Seed", seed)
        simulate(seed)
