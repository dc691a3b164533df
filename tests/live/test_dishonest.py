"""Each cheat is caught and named, and the others can play on."""

import json
from dataclasses import replace
from itertools import permutations

import pytest
from live_tables import (
    ONE_HAND,
    cards_played,
    finish,
    insides,
    started,
    troubles,
    verdicts,
    wait,
    wait_for_phase,
)

from spades.app.features.live.dealing import packs
from spades.app.features.live.dealing.deal import LiveDeal
from spades.app.features.live.dealing.score_sheet import Line, ScoreSheet
from spades.app.features.live.network.inbox import MAX_STRANGERS, STATE, encode
from spades.app.features.live.network.messages import Message, Vote
from spades.app.features.live.network.outbox import with_sitting
from spades.app.features.live.services import Event
from spades.app.features.live.shapes import digest
from spades.app.storage.codec import codec_for
from spades.engine.cards import card_code
from spades.engine.rules import Rules

THREE = (0, 1, 2)  # North and South are partners, and East runs the computer
CHEAT = "East"


def deal_of(phone):
    return insides(phone).sitting.deal


def say(phone, entry):
    deal_of(phone).say(entry)
    insides(phone).update()


def wait_for_turn(party, phone, condition):
    wait(party, lambda: phone.snapshot.may_move and condition(phone.snapshot.hand))


def assert_caught(party, cheat):
    honest = [phone for phone in party.phones if phone is not cheat]
    party.idle = set()
    for phone in party.phones:
        party.nudge(phone)
    wait(party, lambda: all(map(verdicts, honest)))
    for phone in honest:
        assert verdicts(phone) == [("failed", cheat.name)]
        assert troubles(phone) == [("failed-check", cheat.name)]
    wait(party, lambda: all(verdicts(phone)[1:2] == [("checked",)] for phone in honest))


def test_a_revoke_is_caught_though_the_cheat_plays_on():
    party = started(THREE)
    cheat, pack = party.phones[1], ONE_HAND.pack
    is_mixed = lambda h: 0 < len(pack.in_suit(h.held[1], h.table.led)) < len(h.held[1])  # noqa: E731
    wait_for_turn(party, cheat, lambda hand: hand.table.trick and is_mixed(hand))
    deal, hand = deal_of(cheat), cheat.snapshot.hand
    deal.speak_if_forced = lambda: False
    party.idle.add(cheat)
    held = {seat: list(replay.hand.held[seat]) for seat, replay in deal.replays.items()}
    insides(cheat)._chores._needed = lambda: iter(())
    held[1].sort(key=lambda card: pack.suit_of(card) == hand.table.led)
    say(cheat, card_code(held[1].pop(0)))
    while not deal.position.ending:
        wait(party, lambda: deal.position.ending or deal.position.speaker == deal.key)
        if not deal.position.ending:
            public = deal.position.hand
            cards = held[public.turn]
            cards.remove(card := (pack.in_suit(cards, public.table.led) or cards)[0])
            say(cheat, card_code(card))
    del insides(cheat)._chores._needed
    assert_caught(party, cheat)


def test_a_card_that_another_holds_stops_the_hand():
    party = started(THREE)
    victim, cheat, _ = party.phones
    wait_for_turn(party, cheat, lambda hand: hand.ask == "play")
    deal_of(cheat).speak_if_forced = lambda: False
    say(cheat, card_code(victim.snapshot.hand.held[0][0]))
    assert_caught(party, cheat)


@pytest.mark.parametrize(
    ("rules", "ask", "entry"),
    [
        (ONE_HAND, "bid", "AS"),
        (ONE_HAND, "bid", "stop"),
        (ONE_HAND, "bid", "lead:1"),
        (ONE_HAND, "play", "tram"),
        (ONE_HAND, "play", "<b>"),
        (Rules(hands=1, variation="whiz"), "bid", "13"),
        (Rules(hands=1, variation="suicide", nil_pass=2), "pass", "pass:garbage"),
        (Rules(hands=1, variation="suicide", nil_pass=2), "pass", "AS+KS"),
    ],
)
def test_a_false_entry_voids_the_hand(rules, ask, entry):
    party = started(THREE, rules)
    cheat = party.phones[1]
    wait_for_turn(party, cheat, lambda hand: hand.ask == ask)
    say(cheat, entry)
    assert_caught(party, cheat)


def test_a_false_word_on_the_low_club_is_caught():
    party = started((0, 1), Rules(hands=1, first_lead="low-club"))
    cheat = party.phones[0]
    wait(party, lambda: cheat.snapshot.phase == "playing")
    for replay in deal_of(cheat).replays.values():
        is_held = replay.holds_low_club
        lie = property(lambda self, lie=(replay.seat == 0 and not is_held): lie)
        replay.__class__ = type("Lying", (type(replay),), {"holds_low_club": lie})
    assert_caught(party, cheat)


def test_a_peek_that_changes_no_hand_is_caught_by_repeating_the_steps():
    party = started(THREE)
    victim, _, cheat = party.phones
    wait(party, lambda: insides(cheat).sitting)
    deal, crypto = insides(cheat).sitting.next_deal, party.crypto
    faces, honest_step, peeked = finish(packs.open_pack(crypto)).split(), deal.step, []

    def mix(own, other):
        return f"02{(int(own[2:], 16) + 2 * int(other[2:], 16)) % packs.ORDER:064x}"

    def step(number, device, secret, pack):
        points = pack.split()
        if number == len(THREE) and device == deal.key:
            points[26:39] = map(mix, points[26:39], points[:13])
        return honest_step(number, device, secret, " ".join(points))

    def read(device, secret, pack):
        pairs = {mix(faces[a], faces[b]): (a, b) for a, b in permutations(range(52), 2)}
        unlocked = (yield from packs.unlock_others(crypto, secret, pack, ())).split()
        own, peeked[:] = zip(*(pairs[point] for point in unlocked[26:39]), strict=True)
        return {2: tuple(sorted(own))}

    deal.step, deal.read = step, read
    wait_for_phase(party, "playing")
    assert tuple(sorted(peeked)) == victim.snapshot.hand.held[0]
    wait(party, lambda: deal.position.ending)
    assert deal.position.ending == "played"
    cheat.restart()
    wait(party, lambda: verdicts(victim))
    assert verdicts(victim) == [("failed", cheat.name)]
    wait(party, lambda: verdicts(victim)[1:2] == [("checked",)])


@pytest.mark.parametrize("spoil", [lambda p: p[:51], lambda p: ["00"] * 52, lambda p: p[:1] * 52])
def test_a_spoiled_pack_stops_the_deal(spoil):
    party = started(THREE)
    cheat = party.phones[1]
    wait(party, lambda: insides(cheat).sitting)
    deal = insides(cheat).sitting.next_deal
    honest_step = deal.step

    def step(*arguments):
        return " ".join(spoil((yield from honest_step(*arguments)).split()))

    deal.step = step
    wait(party, lambda: deal.position.ending)
    del deal.step
    wait(party, lambda: verdicts(party.phones[0]))
    assert verdicts(party.phones[0]) == [("failed", CHEAT)]


def test_a_rewritten_move_is_refused_and_its_author_can_be_voted_out():
    party = started(THREE)
    north, cheat, south = party.phones
    wait_for_turn(party, cheat, lambda hand: hand.ask == "bid")
    device, before = insides(cheat), deal_of(cheat).record
    party.idle = set(party.phones)
    say(cheat, "3")
    wait(party, lambda: north.snapshot.hand.table.bids[1] == south.snapshot.hand.table.bids[1] == 3)
    device.sitting.deal = LiveDeal(
        party.crypto, device.keys.private_key, device.key, ONE_HAND, before
    )
    device.sitting.deal.take_log = lambda *_: None
    device.roll_call.calls += 1
    say(cheat, "1")
    wait(party, lambda: troubles(north) == troubles(south) == [("contradiction", CHEAT)])
    assert north.snapshot.hand.table.bids[1] == 3
    party.idle = {cheat}
    north.table.vote()
    south.table.vote()
    wait(party, lambda: verdicts(north)[:2] == [("abandoned", CHEAT), ("checked",)])


def test_a_withheld_secret_leaves_the_hand_standing_and_says_who_prevented_the_check():
    party = started(THREE)
    north, cheat, south = party.phones
    wait_for_phase(party, "playing")
    deal_of(cheat).reveal = lambda: None
    wait_for_phase(party, "checking")
    assert [(wait.seat, wait.task) for wait in north.snapshot.waits if wait.seat == 1] == [
        (1, "reveal")
    ]
    party.votes, party.idle = True, {cheat}
    wait(party, lambda: verdicts(north) == verdicts(south) == [("unchecked", CHEAT)])
    assert north.snapshot.hands[0].score() == north.snapshot.hand.score()


def publish(party, phone, content, address=STATE, author=None):
    """Hand an event to every other device, as a relay would."""
    event = Event(author or phone.snapshot.me.key, address, 0, content, "")
    for other in party.phones:
        if other is not phone:
            insides(other).relays.received(other.relays[0], event)


def forge(party, phone, message):
    message = replace(message, serial=10**6, hears=insides(phone).relays.heard)
    publish(party, phone, encode(party.crypto, phone.snapshot.link.encryption_key, message))


def test_a_stranger_with_the_link_is_not_heard():
    party = started()
    north = party.phones[0]
    wait(party, lambda: cards_played(north) > 4)
    stranger, sitting = party.knock(), insides(north).sitting
    me, log = stranger.snapshot.me, sitting.deal.record.log
    stranger.stop()
    plan = replace(sitting.plan, number=9, seats=(sitting.plan.seats[0], me, None, None))
    message = replace(with_sitting(Message(me), sitting), vote=Vote(sitting.moment, (sitting.key,)))
    log = replace(log, entries=(*log.entries, "stop"))
    forge(party, stranger, replace(message, plan=plan, log=log))
    forge(party, stranger, Message(north.snapshot.me, has_left=True))
    wait(party, lambda: verdicts(north))
    assert (verdicts(north), north.snapshot.plan_number, troubles(north)) == (
        [("checked",)],
        1,
        [],
    )


def test_a_seated_device_cannot_speak_for_another_or_unseat_them_or_write_the_sheet():
    party = started(THREE)
    north, cheat, south = party.phones
    wait_for_turn(party, south, lambda hand: hand.ask == "play")
    party.idle = set(party.phones)
    party.network.run(5)
    sitting, before = insides(cheat).sitting, north.snapshot
    honest, log = with_sitting(Message(cheat.snapshot.me), sitting), sitting.deal.record.log
    void = ScoreSheet(1, (Line(sitting.deal.id, "abandoned", (south.snapshot.me,), False),))
    for serial, lie in enumerate(
        [
            {"plan": replace(sitting.plan.changed([south.snapshot.me.key], []), score_sheet=void)},
            {"plan": replace(sitting.plan, number=2, score_sheet=void)},
            {"log": replace(log, entries=(*log.entries, "stop"))},
        ]
    ):
        message = replace(honest, serial=1000 + serial, **lie)
        publish(party, cheat, encode(party.crypto, before.link.encryption_key, message))
        assert (north.snapshot.hand, north.snapshot.seats) == (before.hand, before.seats)
        assert (north.snapshot.phase, south.snapshot.phase) == ("playing", "playing")
    assert troubles(north) == [("contradiction", CHEAT)]


def test_a_device_that_dislikes_its_next_hand_cannot_quietly_get_another():
    party = started(THREE, Rules(hands=2))
    north, cheat, _ = party.phones
    wait_for_phase(party, "checking", [cheat])
    party.idle = {cheat}
    wait_for_phase(party, "summary")
    sitting = insides(cheat).sitting
    prepared = sitting.next_deal.entries
    sitting.reseat(
        replace(sitting.plan, number=2, out=(digest("nobody"),), score_sheet=sitting.score_sheet)
    )
    cheat.table.ready()
    wait_for_phase(party, "playing")
    assert north.snapshot.plan_number == 2
    assert deal_of(north).entries[:6] == prepared


def test_garbage_changes_nothing_and_is_not_kept():
    party = started()
    north, south = party.phones
    wait(party, lambda: cards_played(north) > 4)
    key, before = north.snapshot.link.encryption_key, north.snapshot
    texts = [
        "",
        "null",
        "[" * 20_000,
        '{"protocol":1}',
        '{"protocol":true}',
        "9" * 9000,
        " " * 70_000,
    ]
    for text in texts:
        for address in (STATE, "packs-0", "elsewhere"):
            publish(party, south, party.crypto.encrypt(key, text), address)
            publish(party, south, text, address)
    assert north.snapshot == before
    for number in range(100):
        stranger = replace(before.me, key=digest(number))
        publish(party, south, encode(party.crypto, key, Message(stranger)), author=stranger.key)
    assert len(north.snapshot.knocks) == MAX_STRANGERS
    wait(party, lambda: verdicts(north) == [("checked",)])


def test_no_damage_to_a_real_message_raises():
    party = started(THREE, Rules(hands=2))
    north, cheat, south = party.phones
    wait(party, lambda: north.snapshot.score_sheet)
    south.table.leave()
    wait(party, lambda: north.snapshot.plan_number == 2 and north.snapshot.phase == "playing")
    message = with_sitting(Message(cheat.snapshot.me), insides(cheat).sitting)
    message = replace(message, plan=replace(message.plan, number=3))
    key = north.snapshot.link.encryption_key
    for serial, value in enumerate(damaged(codec_for(Message).write(message)), 1000):
        text = json.dumps(value | {"protocol": 1, "serial": serial})
        publish(party, cheat, party.crypto.encrypt(key, text))
        assert verdicts(north) == [("checked",)]


def damaged(value):
    """The value with each part in turn replaced by something wrong."""
    places = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for place in places:
        for wrong in (None, -1, 3, "", "f" * 64, [], {}, *damaged(value[place])):
            copy = value.copy()
            copy[place] = wrong
            yield copy
