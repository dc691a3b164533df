"""Simulated live tables for tests, and what must hold at every one of them."""

import json
import re
from random import Random

import pytest

from spades.app.features.live.dealing import packs
from spades.engine.cards import UNKNOWN, card_code
from spades.engine.rules import Rules
from tooling.live.fast_crypto import FastCrypto
from tooling.live.network import Network, Relay, Weather
from tooling.live.party import Party

ONE_HAND, TWO_HANDS = Rules(hands=1), Rules(hands=2)
_CARD = re.compile(r'(?<=[" +:])(?:[2-9TJQKA][SHDC]|[BL]J)(?=[" +])')


def real_crypto(rng):
    pytest.importorskip("coincurve", reason="coincurve has no wheel for this Python")
    from tooling.live.real_crypto import RealCrypto

    return RealCrypto(rng)


def new_party(seed=0, relays=2, is_real=False):
    rng = Random(seed)
    network = Network(rng, [Relay(f"ws://relay-{n}.test") for n in range(relays)], Weather())
    return Party(network, real_crypto(rng) if is_real else FastCrypto(rng))


def started(seats=(0, 2), rules=ONE_HAND, level="easy", **options):
    party = new_party(**options)
    party.seat(rules, seats, level)
    party.phones[0].table.start()
    return party


def wait(party, condition, seconds=900):
    shown = lambda: [(p.name, p.snapshot.phase, p.snapshot.waits) for p in party.phones]  # noqa: E731
    assert party.network.run(seconds, condition), shown()


def wait_for_phase(party, phase, phones=None):
    wait(party, lambda: all(p.snapshot.phase == phase for p in phones or party.phones))


def cards_played(phone):
    return len(phone.snapshot.hand.table.plays) if phone.snapshot.hand else 0


def verdicts(phone):
    return [(row.verdict, *(p.name for p in row.blamed)) for row in phone.snapshot.score_sheet]


def troubles(phone):
    return [(each.kind, *(p.name for p in each.people)) for each in phone.snapshot.troubles]


def insides(phone):
    return phone.table._device


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


def assert_screen_hides_cards(phone):
    """Of other seats' cards, a snapshot has only those passed to a partner, and the low club."""
    hand, seat = phone.snapshot.hand, phone.snapshot.seat
    if hand:
        passed = {card for giver, cards in hand.passes if giver == seat for card in cards}
        others = {card for other in range(4) if other != seat for card in hand.held[other]}
        assert others <= {UNKNOWN, hand.rules.pack.lowest_club, *passed}


def assert_event_hides_cards(phone, event):
    """An event names only played cards, and has no secret of a deal that its sender plays on."""
    device = insides(phone)
    if event.author != device.key or device.sitting is None or not device.sitting.is_playing:
        return
    deal = device.sitting.deal
    text = device.services.crypto.decrypt(device.link.encryption_key, event.content)
    assert device.sitting.next_deal.secret not in text
    if deal.position.ending or device.record.has_left:
        return
    assert deal.secret not in text
    log = json.loads(text)["log"]
    if log and log["deal"] == deal.id:
        plays = deal.position.hand.table.plays if deal.position.hand else ()
        assert set(_CARD.findall(json.dumps(log))) <= {card_code(card) for _, card in plays}


def assert_device_reads_only_its_seats(phone):
    """Try this device's lock, and no lock, on every card of every pack that it holds."""
    device = insides(phone)
    crypto = device.services.crypto
    faces = set(finish(packs.open_pack(crypto)).split())
    for deal in device.sitting.deals:
        own = deal.position.seats_of(device.key)
        for step, pack in enumerate(deal.record.packs):
            is_own_first = step == 0 and deal.devices[0] == device.key
            if pack and len(deal.devices) > 1 and not is_own_first:
                unlocked = finish(packs.unlock_others(crypto, deal.secret, pack, ())).split()
                assert faces.isdisjoint(pack.split())
                assert {n // 13 for n, point in enumerate(unlocked) if point in faces} <= set(own)
