"""What a live table's screens say, in each state that the simulation can bring about."""

import pytest
from live_screens import at_table, in_lobby, knock, new_tab, until, until_phase
from live_tables import TWO_HANDS, insides, new_party

from spades.app.features.live.network import inbox
from spades.app.features.live.results import LiveRecord, MatchResult
from spades.engine.cards import card_code
from spades.ui.browser.dom import markup
from spades.ui.features.live import arriving, lobby, scores, table_sheets, wording
from spades.ui.features.live.status import alerts


def notices(tab, screen="table"):
    return [alert.text for alert in alerts(tab.snapshot, screen).values() if alert]


def lobby_text(tab):
    return markup(lobby.screen(tab.snapshot, (), None))


def offline(party, phone):
    phone.cut_off = set(phone.relays)


def unreachable(party, phone):
    for relay in party.network.relays.values():
        relay.is_up = False


def refusing(party, phone):
    for relay in party.network.relays.values():
        relay.refusal = "blocked: members only"


def wrong_clock(party, phone):
    phone.clock_error = 3600


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (offline, "is offline"),
        (unreachable, "No relay can be reached"),
        (refusing, "refuses your messages"),
        (wrong_clock, "clock is wrong"),
    ],
)
def test_a_failure_to_connect_names_its_cause_and_a_way_on(fault, cause):
    tab = new_tab(new_party(), "Ann")
    tab.visit.open()
    fault(tab.party, tab.phones[0])
    tab.party.network.run(5)
    assert cause in lobby_text(tab)
    assert wording.trouble_alert(tab.snapshot).way_on
    assert cause in markup(table_sheets.connection(tab.snapshot))
    assert cause in notices(tab)[0]


def test_a_guest_is_told_why_there_is_no_seat_yet():
    ann, *others = tabs = in_lobby("Ann", "Ben", "Cy", "Dee")
    fifth = knock(ann, "Eve")
    until(tabs, lambda: ann.snapshot.knocks and fifth.snapshot.seats)
    assert "All four seats are taken" in lobby_text(fifth)
    assert notices(ann, "lobby") == ["Eve is knocking."]
    assert "Waiting for Ann to start" in lobby_text(others[0])
    ann.visit.leave()
    until(tabs, lambda: fifth.snapshot.phase == "finished")
    assert "This table is over" in lobby_text(fifth)


def test_a_table_that_the_relays_have_forgotten():
    (ann,) = in_lobby("Ann")
    ann.close()
    ann.party.network.run(1)
    for relay in ann.party.network.relays.values():
        relay.events.clear()
    guest = knock(ann, "Ben")
    ann.party.network.run(15)
    assert "no word of this table" in lobby_text(guest)


def test_the_older_of_two_versions_is_asked_to_update(monkeypatch):
    ann, ben = tabs = in_lobby("Ann", "Ben")
    ben.phones[0].lose(set(ben.phones[0].relays), is_noticed=False)
    with monkeypatch.context() as newer:
        newer.setattr(inbox, "PROTOCOL", inbox.PROTOCOL + 1)
        ann.visit.table.set_level("expert")
    ben.visit.reconnect()
    until(tabs, lambda: ben.snapshot.troubles)
    assert wording.trouble_alert(ben.snapshot).way_on[0] == "Update"


def test_a_wait_is_a_person_then_the_network_then_a_vote():
    ann, ben, cy = tabs = at_table("Ann", "Ben", "Cy", rules=TWO_HANDS, cards_played=3)
    ben.plays = False
    until(tabs, lambda: ben.phase == "play" and ann.snapshot.waits[0].seat == 2)
    ann.party.network.run(2)
    assert wording.waiting_line(ann.snapshot) == "Waiting for Ben"
    ben.visit.set_hidden(True)
    ann.party.network.run(2)
    assert wording.waiting_line(ann.snapshot) == "Waiting for Ben, who is away"
    ben.close()
    until(tabs, lambda: ann.snapshot.ballot and cy.snapshot.ballot)
    assert wording.waiting_line(ann.snapshot) == "Waiting for the network to reach Ben"
    assert notices(ann) == [
        "Nothing has come from Ben’s device for a while. "
        "A computer can take the seat, and this hand is dealt again."
    ]
    before = ann.snapshot
    ann.visit.table.vote()
    assert notices(ann) == ["You have agreed to go on without Ben. Waiting for Cy to agree."]
    cy.visit.table.vote()
    until(tabs, lambda: ann.snapshot.score_sheet)
    assert wording.seat_news(before, ann.snapshot) == (
        "Ben has gone, and Dottie takes the seat. That hand is dealt again."
    )
    assert "Hand 1 was dealt again. Ben left before the last card." in markup(
        scores.score_notes(ann.snapshot)
    )

    ben = ben.reloaded()
    until([ben], lambda: ben.snapshot and ben.snapshot.phase == "dropped")
    assert "Knock again" in lobby_text(ben)
    ben.visit.knock_again()
    until(tabs, lambda: ann.snapshot.knocks)
    assert "Let in, to Dottie’s seat" in markup(table_sheets.people(ann.snapshot))


def test_people_who_all_linger_at_a_summary_are_not_asked_to_replace_each_other():
    ann, ben = tabs = at_table("Ann", "Ben", rules=TWO_HANDS, speed="off")
    until_phase(tabs, "summary")
    ann.plays = ben.plays = False
    ann.party.network.run(300)
    assert notices(ann) == notices(ben) == []
    assert scores.waiting_line(ann.snapshot) == "The next hand starts once everyone is ready"
    ann.act()
    ann.party.network.run(5)
    assert notices(ann)[0].startswith("The table has waited a while for Ben.")
    assert (notices(ben), scores.waiting_line(ben.snapshot)) == ([], "Ann is ready")


def test_after_a_match_only_those_who_want_another_are_asked_to_replace_anyone():
    ann, ben = tabs = at_table("Ann", "Ben", speed="off")
    until_phase(tabs, "over")
    ben.visit.set_hidden(True)
    until(tabs, lambda: ann.snapshot.ballot)
    assert notices(ann) == []
    ann.session.change_mode(is_ready=True)
    assert notices(ann)[0].startswith("The table has waited a while for Ben, who is away.")


def test_a_latecomer_is_told_of_being_let_in_and_can_still_be_turned_away():
    ann, ben = tabs = at_table("Ann", "Ben", rules=TWO_HANDS, cards_played=1)
    cy = knock(ann, "Cy")
    until(tabs, lambda: ann.snapshot.knocks and cy.snapshot.seats)
    assert "has already started" in lobby_text(cy)
    ann.visit.table.admit(cy.snapshot.me.key, 1)
    ann.party.network.run(2)
    assert "You sit down when the hand in play is over" in lobby_text(cy)
    ben.visit.table.turn_away(cy.snapshot.me.key)
    until_phase(tabs, "over")
    assert (cy.snapshot.phase, ann.snapshot.seats[1].person) == ("turned-away", None)


def test_someone_back_on_another_browser_is_not_taken_for_a_computer_or_a_stranger():
    ann, ben, cy = at_table("Ann", "Ben", "Cy", cards_played=1)
    ben.close()
    ben = knock(ann, "Ben")
    until([ann], lambda: ann.snapshot.ballot and cy.snapshot.ballot)
    before = ann.snapshot
    ann.visit.table.admit(ben.snapshot.me.key, 2)
    ann.party.network.run(2)
    assert "Ben is knocking and can step in, and this hand is dealt again." in notices(cy)[0]
    cy.visit.table.vote()
    until([ann], lambda: ann.snapshot.score_sheet)
    assert wording.seat_news(before, ann.snapshot) == "Ben is back. That hand is dealt again."


def test_a_reload_is_not_taken_for_a_new_deal():
    _, ben = at_table("Ann", "Ben", cards_played=1)
    ben = ben.reloaded()
    until([ben], lambda: ben.snapshot)
    assert "Picking up your cards" in lobby_text(ben)


def test_a_failed_check_voids_the_hand_and_names_the_device():
    ann, ben = tabs = at_table("Ann", "Ben", rules=TWO_HANDS, cards_played=1)
    ben.plays = False
    until(tabs, lambda: ben.phase == "play")
    device = insides(ben.visit)
    held = ann.snapshot.hand.view(0).hand[0]
    device.sitting.deal.say(card_code(held))
    device.update()
    until(tabs, lambda: ann.snapshot.score_sheet)
    assert ann.phase == "lobby"
    assert "The check found that Ben’s device broke the rules." in lobby_text(ann)
    assert alerts(ann.snapshot, "lobby")["live-ballot"].way_on[0] == "Replace"


def test_the_summary_waits_for_the_check_and_says_who_prevented_it():
    ann, ben = at_table("Ann", "Ben", rules=TWO_HANDS, speed="off")
    insides(ben.visit).sitting.deal.reveal = lambda: None
    until_phase([ann], "summary")
    ann.plays = False
    ben.close()
    assert "Checking the deal" in markup(scores.check_note(ann.snapshot, ann.visit.game))
    assert not ann.picture.game.shows_every_card
    until([ann], lambda: ann.snapshot.ballot)
    ann.visit.table.vote()
    note = markup(scores.check_note(ann.snapshot, ann.visit.game))
    assert "It counts, but Ben left before it could be checked." in note
    assert ann.picture.game.shows_every_card


def test_the_way_back_and_the_record_show_names_as_text():
    ann, _ = in_lobby("Ann", "<i>Ben")
    assert "Return to the table with &lt;i&gt;Ben" in markup(arriving.offer(ann.visit.saved))
    assert notices(ann, None) == ["Your seat is kept at the live table."]
    record = LiveRecord().with_result(MatchResult("1", True, ("<i>Ben",), ()))
    assert "&lt;i&gt;Ben" in markup(scores.statistics_panel(record))
    assert scores.statistics_panel(LiveRecord()) is None
