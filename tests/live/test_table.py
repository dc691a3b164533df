"""What people see and can do at a live table, from the lobby to Play again."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pytest
from live_tables import (
    ONE_HAND,
    TWO_HANDS,
    assert_event_hides_cards,
    cards_played,
    insides,
    new_party,
    started,
    troubles,
    verdicts,
    wait,
    wait_for_phase,
)
from tables import random_rules

from spades.app.features.live.dealing.tram import proves_tram
from spades.app.features.live.network import inbox
from spades.app.features.live.table import chores
from spades.app.features.live.table.commands import LiveTable
from spades.app.features.live.table.saved import SAVED_TABLE
from spades.app.storage.store import read_text
from spades.engine.cards import UNKNOWN
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.match import Match
from spades.engine.moves import Bid, Play
from spades.engine.records import hand_record, read_hand
from spades.engine.rules import Rules
from spades.engine.tram import is_tram
from tooling.live.party import any_move

FOUR = (0, 1, 2, 3)
SAVED = Path(__file__).parents[1] / "saves/live-table-3.json"


def names(phone):
    return [seat.person and seat.person.name for seat in phone.snapshot.seats]


def test_the_opener_admits_arranges_and_turns_away():
    party = new_party()
    opener = party.open(Rules())
    with pytest.raises(SpadesError, match="Wait for someone"):
        opener.table.start()
    party.network.run(5)
    opener.stop()  # sharing the link suspends the page
    guest, unwanted = party.knock(), party.knock()
    party.network.run(60)
    assert (guest.snapshot.phase, names(guest)) == ("knocking", ["North", None, None, None])
    opener.restart()
    wait(party, lambda: len(opener.snapshot.knocks) == 2)
    for phone in (guest, unwanted):
        opener.table.admit(phone.snapshot.me.key)
    wait_for_phase(party, "lobby")
    assert names(opener) == ["North", "South", "East", None]
    with pytest.raises(SpadesError, match="Only whoever opened"):
        guest.table.start()
    opener.table.turn_away(unwanted.snapshot.me.key)
    opener.table.swap_seats(2, 3)
    opener.table.set_rules(TWO_HANDS)
    opener.table.set_level("expert")
    party.network.run(5)
    assert (unwanted.snapshot.phase, opener.snapshot.knocks) == ("turned-away", ())
    assert names(guest) == ["North", None, None, "East"]
    assert (guest.snapshot.rules, guest.snapshot.level) == (TWO_HANDS, "expert")
    opener.table.leave()
    wait_for_phase(party, "finished", [guest])


def test_a_match_is_checked_hand_by_hand_and_can_be_played_again():
    party = started(FOUR, TWO_HANDS, is_real=True)
    wait_for_phase(party, "over")
    north = party.phones[0]
    assert all(phone.snapshot.score_sheet == north.snapshot.score_sheet for phone in party.phones)
    assert verdicts(north) == [("checked",)] * 2
    first, second = north.snapshot.hands
    assert read_hand(hand_record(second)) == second
    assert (second.deal.scores, second.deal.dealer) == (
        first.score().scores,
        (first.deal.dealer + 1) % 4,
    )
    for phone in party.phones[1:]:
        phone.table.ready()
    party.network.run(10)
    assert [(w.seat, w.task, w.cause) for w in north.snapshot.waits] == [(0, "ready", "person")]
    north.table.ready()
    assert north.snapshot.phase == "playing", "the deal was prepared ahead"
    assert (north.snapshot.match_number, north.snapshot.score_sheet) == (2, ())
    assert north.snapshot.hand.deal.scores == (0, 0)


@pytest.mark.parametrize(
    ("seats", "runners", "last_word"),
    [
        ((0, 2), ["North", "North", "East", "East"], (0, 1)),
        ((2, 3), ["North", "East", "North", "East"], (2, 3)),
        ((0, 1, 2), ["North", "East", "South", "East"], (0, 1)),
    ],
)
def test_computers_are_run_by_a_fixed_rule_and_people_have_the_last_word(seats, runners, last_word):
    party = started(seats, Rules(bidding="sides"))
    wait_for_phase(party, "playing")
    for phone in party.phones:
        seen = phone.snapshot
        assert [seat.runner.name for seat in seen.seats] == runners
        assert seen.hand.deal.last_word == last_word
        assert [UNKNOWN not in cards for cards in seen.hand.held] == [s == seen.seat for s in FOUR]


def test_a_pass_reaches_only_the_partner_until_the_hand_is_checked():
    party = started(
        FOUR, Rules(hands=1, variation="suicide", nil_pass=2, first_lead="low-club"), is_real=True
    )
    wait(party, lambda: all(map(cards_played, party.phones)))
    for phone in party.phones:
        for giver, cards in phone.snapshot.hand.passes:
            assert (UNKNOWN in cards) == (giver % 2 != phone.snapshot.seat % 2)
    wait(party, lambda: party.phones[0].snapshot.score_sheet)
    (hand,) = party.phones[0].snapshot.hands
    assert hand.passes
    assert read_hand(hand_record(hand)) == hand


def test_a_move_out_of_turn_or_against_the_rules_is_refused_and_not_sent():
    party = started()
    party.idle = set(party.phones)
    wait(party, lambda: any(phone.snapshot.may_move for phone in party.phones))
    for phone in party.phones:
        sent = len(phone.sent)
        with pytest.raises(IllegalMoveError):
            phone.table.move(Play(0) if phone.snapshot.may_move else Bid(3))
        assert len(phone.sent) == sent


def test_a_leaders_own_cards_prove_tram_only_when_it_is_true():
    rng, proofs = Random(0), 0
    for seed in range(60):
        hand = Match.start(random_rules(rng), str(seed)).hand
        while not hand.is_over:
            view = hand.view(hand.turn)
            if proves_tram(view):
                assert is_tram(hand)
                proofs += 1
            hand = hand.after(view.legal_moves()[-1] if seed % 2 else any_move(rng, view))
    assert proofs


def test_tram_plays_itself_out_and_no_secret_comes_sooner():
    for seed in range(40):
        party = started(FOUR, seed=seed)
        north = party.phones[0]
        for phone in party.phones:
            phone.on_send = partial(assert_event_hides_cards, phone)
        wait(party, lambda north=north: north.snapshot.score_sheet or north.snapshot.tram_from)
        if north.snapshot.tram_from:
            break
    assert cards_played(north) < 52
    party.idle = set(party.phones)
    wait(party, lambda: verdicts(north) == [("checked",)])


def test_a_move_is_sent_before_a_computer_thinks_and_its_failure_stops_nothing(monkeypatch):
    def think(_level, _view):
        thoughts.append(len(north.sent))
        raise ZeroDivisionError
        yield

    thoughts, errors, party = [], [], started()
    north = party.phones[0]
    wait(party, lambda: north.snapshot.may_move and north.snapshot.hand.table.bids[1] is None)
    monkeypatch.setattr(chores, "think", think)
    for phone in party.phones:
        insides(phone)._chores._report = errors.append
    sent = len(north.sent)
    north.table.move(Bid(3))
    assert (len(north.sent), thoughts) == (sent + 1, [])
    wait(party, lambda: verdicts(north) == [("checked",)])
    assert len(errors) == len(thoughts) > 13


def test_remarks_are_heard_once_and_rationed():
    party = started()
    north, east = party.phones
    wait_for_phase(party, "playing")
    assert [north.table.remark("nice"), north.table.remark("sorry")] == [True, False]
    party.network.run(6)
    assert east.snapshot.remarks == north.snapshot.remarks == ((1, 0, "nice"),)
    east.restart()
    party.network.run(6)
    assert east.snapshot.remarks == ()


def test_a_night_asleep_with_relays_that_forget_loses_nothing():
    party = started(FOUR)
    wait(party, lambda: cards_played(party.phones[0]) > 20)
    hands = [phone.snapshot.hand for phone in party.phones]
    for phone in party.phones:
        phone.stop()
    for relay in party.network.relays.values():
        relay.events.clear()
    party.network.run(10 * 3600)
    for phone in party.phones:
        phone.restart()
    wait(party, lambda: all(verdicts(phone) == [("checked",)] for phone in party.phones))
    for hand in hands:
        assert party.phones[0].snapshot.hands[0].moves[: len(hand.moves)] == hand.moves


def test_a_wait_names_its_cause_and_then_offers_a_vote_that_needs_everyone():
    party = started((0, 1, 2))
    north, east, south = party.phones
    wait(party, lambda: south.snapshot.may_move and cards_played(south))
    party.idle.add(south)
    party.network.run(40)
    assert (north.snapshot.waits, north.snapshot.ballot) == (((2, "move", "person"),), None)
    south.table.set_away(True)
    party.network.run(2)
    assert north.snapshot.waits == ((2, "move", "away"),)
    south.stop()
    wait(party, lambda: north.snapshot.ballot and east.snapshot.ballot, 10)
    assert troubles(north) == [("gone", "South")]
    north.table.vote()
    party.network.run(600)
    assert [person.name for person in east.snapshot.ballot.agreed] == ["North"]
    assert east.snapshot.waits == ((2, "move", "network"),)
    east.table.vote()
    wait(party, lambda: verdicts(north) == [("abandoned", "South"), ("checked",)])
    assert names(north) == ["North", "East", None, None]
    south.restart()
    wait_for_phase(party, "dropped", [south])


def test_no_vote_is_offered_without_a_working_relay():
    party = started()
    north = party.phones[0]
    wait_for_phase(party, "playing")
    north.cut_off = set(north.relays)
    north.lose(north.cut_off, is_noticed=False)
    north.on_change = lambda: north.snapshot.ballot and pytest.fail("A vote was offered.")
    party.network.run(600)
    assert troubles(north) == [("offline",)]


@pytest.mark.parametrize("seed", range(3))
def test_connections_that_died_unnoticed_are_renewed_though_nothing_is_sent_on_them(seed):
    party = started(seed=seed, relays=3)
    north = party.phones[0]
    wait(party, lambda: cards_played(north) > 4)
    dead = set(north.relays[:2])
    for url in dead:
        # As after one unanswered event, which makes a relay the last to be chosen.
        insides(north).relays._relays[url].state = "silent"
    north.lose(dead, is_noticed=False)
    wait(party, lambda: all(verdicts(phone) == [("checked",)] for phone in party.phones), 300)


def test_leaving_voids_the_hand_at_once_but_not_one_that_has_ended():
    party = started((0, 1, 2), TWO_HANDS)
    north, east, south = party.phones
    wait(party, lambda: cards_played(south) > 4)
    south.table.leave()
    wait(party, lambda: verdicts(north) == [("abandoned", "South")], 2)
    wait(party, lambda: south.snapshot.is_delivered, 2)
    wait_for_phase(party, "checking", [east])
    east.table.leave()
    wait(party, lambda: names(north) == ["North", None, None, None])
    assert verdicts(north)[1:] == [("checked",)]
    wait_for_phase(party, "over", [north])
    north.table.leave()
    wait_for_phase(party, "finished", [party.knock()])


@pytest.mark.parametrize("lead", [-0.3, 0, 0.2])
def test_a_last_card_that_crosses_a_vote_leaves_one_sheet(lead):
    party = started(FOUR, TWO_HANDS)
    for phone in party.phones:
        phone.table.set_claims_tram(False)
    wait(party, lambda: any(p.snapshot.may_move and cards_played(p) == 51 for p in party.phones))
    (last,) = (phone for phone in party.phones if phone.snapshot.may_move)
    party.idle.add(last)
    others = [phone for phone in party.phones if phone is not last]
    wait(party, lambda: all(phone.snapshot.ballot for phone in others))
    card = Play(last.snapshot.hand.held[last.snapshot.seat][0])
    party.network.later(1 + lead, lambda: last.snapshot.may_move and last.table.move(card))
    for phone in others:
        party.network.later(1, phone.table.vote)
    party.idle.clear()
    wait(party, lambda: all(len(phone.snapshot.hands) == 2 for phone in others))
    assert (
        others[0].snapshot.score_sheet
        == others[1].snapshot.score_sheet
        == others[2].snapshot.score_sheet
    )


def test_a_latecomer_is_let_in_between_hands():
    party = started(rules=Rules(hands=3))
    north, east = party.phones
    wait_for_phase(party, "playing")
    late = party.knock()
    wait(party, lambda: east.snapshot.knocks)
    east.table.admit(late.snapshot.me.key, 3)
    party.network.run(3)
    assert (north.snapshot.knocks[0].seat, late.snapshot.phase) == (3, "knocking")
    wait(party, lambda: len(late.snapshot.score_sheet) == len(north.snapshot.score_sheet) == 2)
    assert (verdicts(late), late.snapshot.score_sheet) == (
        [("checked",)] * 2,
        north.snapshot.score_sheet,
    )
    assert (names(north), north.snapshot.plan_number) == (["North", None, "East", "South"], 2)


def test_one_press_gives_an_absent_seat_to_its_owner_on_another_browser():
    party = started((0, 1, 2), TWO_HANDS)
    north, east, south = party.phones
    party.pause = lambda _: 1
    wait_for_phase(party, "summary", [south])
    party.network.run(0.5)
    south.stop()
    party.knock(south)
    wait(party, lambda: east.snapshot.ballot and east.snapshot.knocks)
    east.table.admit(south.snapshot.me.key)
    wait(party, lambda: verdicts(north) == verdicts(south) == [("checked",)] * 2)
    assert south.snapshot.seat == 2


def test_two_halves_that_vote_each_other_out_are_told_and_never_merge():
    party = started(FOUR)
    wait_for_phase(party, "playing")
    for phone in party.phones:
        phone.cut_off = {phone.relays[phone.snapshot.seat // 2]}
        phone.lose(phone.cut_off)
    party.votes = True
    wait(party, lambda: any(phone.snapshot.plan_number > 1 for phone in party.phones))
    for phone in party.phones:
        phone.cut_off = set()
    party.votes = False
    wait(party, lambda: all(phone.snapshot.hands for phone in party.phones))
    assert names(party.phones[0]) == ["North", "East", None, None]
    assert names(party.phones[3]) == [None, None, "South", "West"]
    assert all(troubles(phone)[0][0] == "split" for phone in party.phones)


@pytest.mark.parametrize(
    ("fault", "kind", "state"),
    [
        ({"is_up": False}, "no-relay", "unreachable"),
        ({"refusal": "restricted: members only"}, "all-refusing", "refusing"),
        ({"per_minute": 0}, "rate-limited", "rate-limited"),
        ({"clock_error": 3600}, "wrong-clock", "wrong-clock"),
        ({"clock_error": -(10**7)}, "wrong-clock", "wrong-clock"),
    ],
)
def test_each_fault_of_the_relays_is_named_and_passes(fault, kind, state):
    party = new_party()
    opener = party.open(ONE_HAND)
    things = [opener] if "clock_error" in fault else party.network.relays.values()
    healthy = {name: getattr(next(iter(things)), name) for name in fault}
    for thing in things:
        vars(thing).update(fault)
    party.network.run(30)
    assert troubles(opener) == [(kind,)]
    assert {state for _, state in opener.snapshot.relays} == {state}
    for thing in things:
        vars(thing).update(healthy)
    wait(party, lambda: opener.snapshot.is_delivered and not troubles(opener), 70)


def test_a_table_that_no_relay_knows_is_said_to_be_missing():
    party = new_party()
    party.open(ONE_HAND).stop()
    guest = party.knock()
    party.network.run(5)
    assert troubles(guest) == []
    wait(party, lambda: troubles(guest) == [("no-table",)], 20)


def test_the_device_with_the_older_protocol_is_told_to_update(monkeypatch):
    party = started()
    north, east = party.phones
    wait_for_phase(party, "playing")
    party.idle = set(party.phones)
    with monkeypatch.context() as patch:
        patch.setattr(inbox, "PROTOCOL", 2)
        east.table.remark("nice")
    wait(party, lambda: troubles(north) == [("outdated",)], 2)


def test_an_idle_table_sends_less_and_less():
    party = started(FOUR)
    party.idle = set(party.phones)
    party.network.run(600)
    before = sum(len(phone.sent) for phone in party.phones)
    party.network.run(3600)
    assert sum(len(phone.sent) for phone in party.phones) - before <= 4 * (3600 // 240 + 1)


def test_nothing_is_sent_before_it_is_saved_and_keys_stand_apart():
    party = started()
    north = party.phones[0]

    def check(_event):
        keys, table = north.saved
        assert table.sitting == insides(north).sitting.record
        rest = json.dumps(SAVED_TABLE.write(north.saved)["table"])
        assert keys.private_key not in rest
        assert keys.link.secret not in rest

    north.on_send = check
    wait(party, lambda: cards_played(north) > 8)


def test_a_table_saved_in_format_3_resumes():
    saved = read_text(SAVED_TABLE, SAVED.read_text(encoding="utf-8"))
    party = new_party(is_real=True)
    phone = party.add()
    party.idle.add(phone)
    phone.launch(lambda services, save: LiveTable(services, save, saved))
    wait_for_phase(party, "playing")
    assert (verdicts(phone), cards_played(phone)) == ([("checked",)], 10)


def test_plans_join_to_the_same_in_either_order():
    party = started(FOUR)
    plan = insides(party.phones[0]).sitting.plan
    north, east, south, west = plan.seats
    one = replace(plan, number=2, seats=(north, east, None, None))
    other = replace(plan, number=3, seats=(north, south, west, None))
    assert one.joined(other) == other.joined(one) == one.joined(other).joined(one)
    assert one.joined(other).seats == (north, min(east, south), west, None)
