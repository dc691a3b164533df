"""Live play through the session and the presenter, on the simulation's network."""

from datetime import date
from itertools import pairwise

import pytest
from games import at_phase
from live_screens import Tab, at_table, in_lobby, knock, new_tab, until, until_phase
from live_tables import TWO_HANDS, new_party

from spades.app.features.live.following import present_roster
from spades.app.features.live.results import LIVE_RECORD, LiveRecord, MatchResult, Wins
from spades.app.features.live.table.saved import SAVED_TABLE
from spades.app.pacing.tempo import TEMPOS
from spades.app.play.lineup import LINEUP
from spades.app.play.roster import Roster
from spades.app.play.session import MATCH
from spades.app.storage.backup import backup_text, take_backup
from spades.app.storage.codec import codec_for
from spades.engine.cards import UNKNOWN
from spades.engine.errors import IllegalMoveError
from spades.engine.rules import Rules

PEOPLE = ("Ann", "Ben", "Cy", "Dee")


def names(roster):
    return [player.name for player in roster.players]


def moves_shown(tab):
    """The time and the seat of each move that was drawn."""
    return [
        (time, change.after.hand.movers[-1])
        for time, picture in tab.shown
        for change in picture.news
        if change.move
    ]


@pytest.mark.parametrize(
    ("count", "options"),
    [
        (2, {"first_lead": "low-club", "variation": "mirror"}),
        (3, {"variation": "suicide", "nil_pass": 2}),
        (3, {"bidding": "sides"}),
        (4, {"cutthroat": True}),
    ],
)
def test_every_screen_shows_the_whole_hand_and_only_its_own_cards(count, options):
    tabs = at_table(*PEOPLE[:count], rules=Rules(hands=1, **options))
    until(tabs, lambda: all(tab.phase == "summary" and tab.snapshot.hands for tab in tabs))
    for tab, name in zip(tabs, PEOPLE, strict=False):
        game, hand = tab.picture.game, tab.snapshot.hands[0]
        assert game.roster.players[0].name == name
        assert game.shows_every_card
        assert game.hand == hand.seen_by(tab.snapshot.seat)
        assert len(moves_shown(tab)) == len(hand.moves)
        may_know = {UNKNOWN, hand.rules.pack.lowest_club, *game.hand.view(0).passed}
        for _, picture in tab.shown:
            assert not picture.game or {*sum(picture.game.hand.held[1:], ())} <= may_know


def test_a_claim_plays_itself_on_every_screen(monkeypatch):
    def is_late(view):
        return view.ask == "play" and not view.table.trick and view.table.tricks_left == 3

    for module in ("table.device", "dealing.seat_replay"):
        monkeypatch.setattr(f"spades.app.features.live.{module}.proves_tram", is_late)
    tabs = at_table("Ann", "Ben", cards_played=37)
    until(tabs, lambda: all(tab.snapshot.tram_from for tab in tabs))
    for tab in tabs:
        tab.plays = False
    until_phase(tabs, "summary")
    assert [tab.picture.game.tram_from for tab in tabs] == [44, 44]


def test_a_persons_move_shows_at_once_and_a_computers_is_paced():
    ann, ben = tabs = at_table("Ann", "Ben", speed="stately")
    ann.party.network.weather.longest = ann.party.network.weather.shortest
    ann.presenter.pause("sheet", True)
    ann.presenter.pause("cover", True)
    until_phase(tabs, "summary")
    here, there = moves_shown(ann), moves_shown(ben)
    delays = [seen - made for (seen, _), (made, seat) in zip(here, there, strict=True) if seat == 0]
    assert len(delays) == 14
    assert max(delays) < 0.2  # of which the network takes 0.1
    gaps = [now - last for (last, _), (now, seat) in pairwise(here) if seat in (1, 3)]
    assert min(gaps) >= TEMPOS["stately"].think / 1000


def test_a_slow_screen_catches_up_with_a_fast_one():
    ann, ben = tabs = in_lobby("Ann", "Ben", speed="stately")
    ben.session.change_settings(speed="off")
    ann.visit.table.start()
    until(tabs, lambda: ann.snapshot.hand and len(ann.snapshot.hand.table.plays) == 52)
    until(tabs, lambda: ann.phase == "summary", seconds=5)


def test_the_lobby_seats_guests_and_follows_house_rules():
    ann, ben, twin = tabs = in_lobby("Ann", "Earl", "ann")
    assert names(present_roster(twin.snapshot)) == ["Ann", "ann 2", "Earl", "Frank"]
    ann.session.choose(LINEUP, ann.session.lineup._replace(rules=TWO_HANDS))
    ann.visit.offer_rules()
    ann.visit.table.turn_away(twin.snapshot.me.key)
    until(tabs, lambda: twin.snapshot.phase == "turned-away" and ben.snapshot.rules == TWO_HANDS)
    assert (ben.phase, ben.picture.game.hand.rules) == ("lobby", TWO_HANDS)
    assert twin.visit.saved is None
    twin.visit.knock_again()
    until(tabs, lambda: ann.snapshot.knocks)
    assert ann.snapshot.open_seats == (1, 3)
    ann.visit.leave()
    until(tabs, lambda: ben.snapshot.phase == "finished")


def test_a_twin_has_one_name_everywhere_and_it_fits_in_a_save():
    name = "Wilhelmina Montgomery II"
    ann, twin, _ = tabs = at_table(name, name, "you", rules=TWO_HANDS, cards_played=1)
    seated = [name, "you 2", "Wilhelmina Montgomery 2", "Frank"]
    assert all(names(present_roster(tab.snapshot)) == seated for tab in tabs)
    roster, codec = ann.picture.game.roster, codec_for(Roster)
    assert codec.read(codec.write(roster)) == roster
    assert [one.name for one in twin.visit.saved.others] == seated[:2]
    twin.visit.leave()
    until([ann], lambda: ann.snapshot.score_sheet)
    assert [one.name for one in ann.snapshot.score_sheet[0].blamed] == [seated[2]]


def test_the_next_hand_waits_for_everyone_and_a_match_can_be_played_again():
    ann, ben = tabs = at_table("Ann", "Ben", rules=TWO_HANDS, speed="off")
    until(tabs, lambda: ben.phase == "summary")
    ben.plays = False
    ann.party.network.run(30)
    assert (ann.phase, ann.picture.game.mode.is_ready) == ("summary", True)
    ben.plays = True
    ben.act()
    until_phase(tabs, "over")
    for tab in tabs:
        tab.session.change_mode(is_ready=True)
    until(tabs, lambda: all(tab.phase != "over" for tab in tabs))
    assert [len(tab.picture.game.match.hands) for tab in tabs] == [1, 1]
    assert ann.snapshot.match_number == 2


def test_the_solo_match_waits_and_the_table_runs_on_while_one_steps_away():
    ann, ben = tabs = at_table("Ann", "Ben", game=at_phase("play"), cards_played=5)
    solo = ann.storage[MATCH.key]
    ann.session.leave_side_game()
    until(tabs, lambda: ann.snapshot.may_move and ben.snapshot.waits[0].cause == "away")
    assert ann.picture.game.is_solo_match
    ann.visit.come_back()
    assert ann.phase == "play"
    until_phase(tabs, "summary")
    ann.visit.leave()
    assert (ann.storage[MATCH.key], ann.picture.game.is_solo_match) == (solo, True)
    assert SAVED_TABLE.key not in ann.storage


def test_a_reload_comes_back_to_the_same_cards():
    ann, ben = at_table("Ann", "Ben", cards_played=9)
    until([ann], lambda: ben.phase == "play")
    before = ben.picture.game.hand
    ben = ben.reloaded()
    until([ben], lambda: ben.phase == "play")
    assert ben.picture.game.hand == before
    until_phase([ann, ben], "summary")


def test_a_move_out_of_turn_is_refused_by_name():
    ann, ben = tabs = at_table("Ann", "Ben", cards_played=1)
    until(tabs, lambda: ben.phase == "play" and ann.picture.game.hand.turn == 2)
    with pytest.raises(IllegalMoveError, match="It’s Ben’s turn"):
        ann.session.make_move(ben.picture.game.hand.view(0).legal_moves()[0])


def test_someone_leaves_and_a_latecomer_takes_the_seat():
    ann, ben, cy = at_table("Ann", "Ben", "Cy", rules=TWO_HANDS, cards_played=6, speed="off")
    cy.visit.leave()
    until([ann], lambda: ann.phase == "bid")
    assert names(ann.picture.game.roster) == ["Ann", "Earl", "Ben", "Frank"]
    dee = knock(ann, "Dee")
    until([ann], lambda: ann.snapshot.knocks)
    ann.visit.table.admit(dee.snapshot.me.key, 3)
    until([dee], lambda: dee.phase == "bid")
    assert names(dee.picture.game.roster) == ["Dee", "Ann", "Earl", "Ben"]
    assert len(dee.picture.game.match.hands) == 2
    until_phase([ann, ben, dee], "over")
    assert not cy.phones[0].network.relays["ws://relay-0.test"].subscribers.get(cy.phones[0])


def test_opening_another_table_tells_the_one_that_was_saved():
    ann, ben = at_table("Ann", "Ben", cards_played=2)
    ben.close()
    ben = Tab(ann.party, ben.storage)
    assert (ben.visit.saved.is_unfinished, ben.phones) == (True, [])
    ben.visit.open()
    until([ann], lambda: ann.snapshot.seats[2].person is None)
    assert ben.visit.saved.keys.link == ben.snapshot.link != ann.snapshot.link


def test_a_tab_that_missed_the_loss_of_its_lock_neither_saves_nor_sends():
    ann, ben = at_table("Ann", "Ben", cards_played=2)
    ben.phones[0].lose({"ws://relay-0.test", "ws://relay-1.test"}, is_noticed=False)
    ben.plays = False
    other = Tab(ann.party, ben.storage)
    other.visit.come_back()
    until([ann], lambda: other.phase == "play")
    sent = len(ben.phones[0].sent)
    until([ann, other], lambda: other.phase == "summary")
    assert (ben.visit.table, ben.phase, len(ben.phones[0].sent)) == (None, "start", sent)


def test_a_match_is_counted_once_by_the_tab_that_writes():
    ann, ben, cy = tabs = at_table("Ann", "Ben", "Cy", speed="off")
    ben.session.store.is_resting = True
    until_phase(tabs, "over")
    assert LIVE_RECORD.key not in ben.storage
    ben.close()
    front = Tab(ann.party, ben.storage)
    front.visit.count_results()
    ann = ann.reloaded()
    until_phase([ann], "over")

    won = int(ann.snapshot.winner == 0)
    for tab, partner in ((ann, "Ben"), (front, "Ann")):
        record = tab.session.store.get(LIVE_RECORD)
        assert record.matches == (won, 1)
        assert record.people == ((partner, (won, 1), (0, 0)), ("Cy", (0, 0), (won, 1)))
    assert cy.session.store.get(LIVE_RECORD).matches == (1 - won, 1)
    assert not ann.visit.saved.is_unfinished


def test_a_name_is_one_person_in_any_case_and_reset_forgets_no_counted_match():
    first, second = MatchResult("1", True, ("ben",), ()), MatchResult("2", False, (), ("Ben",))
    record = LiveRecord().with_result(first).with_result(second)
    assert record.people == (("Ben", Wins(1, 1), Wins(0, 1)),)
    assert record.erased().with_result(second).matches == Wins()


def test_keys_stay_out_of_a_backup_even_when_they_are_set_aside():
    (ann,) = in_lobby("Ann")
    keys = ann.visit.saved.keys
    ann.session.store.keep_aside(SAVED_TABLE.key, ann.storage[SAVED_TABLE.key])
    text = backup_text(take_backup(ann.session.store, date(2027, 1, 1)))
    assert "Ann" in text
    assert keys.private_key not in text
    assert keys.link.secret not in text


def test_a_damaged_table_is_set_aside():
    tab = new_tab(new_party(), "Ann")
    tab.storage[SAVED_TABLE.key] = '{"format":3,"data":{"keys":{}}}'
    assert tab.visit.saved is None
    assert [item.name for item in tab.session.store.items_set_aside()] == [SAVED_TABLE.key]
