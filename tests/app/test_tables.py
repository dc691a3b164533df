"""Choosing, naming, saving and sharing a table."""

from random import Random

import pytest
from games import MemoryBackend, at_phase
from keeping import SAVES, TODAY
from tables import playable, random_rules

from spades.app.features.deals.link_code import link_to
from spades.app.features.deals.table_link import SharedTable, find_table_link, table_link
from spades.app.features.statistics.tally import TABLES_KEPT, Tally, Wins
from spades.app.play.lineup import LINEUP, Levels, Lineup
from spades.app.play.tables.choosing import offer, with_choice, with_own_choices
from spades.app.play.tables.names import rules_of_id, saved_like, table_id, table_name
from spades.app.play.tables.saved import TABLES as SAVED_TABLES
from spades.app.play.tables.saved import (
    SavedTable,
    name_to_keep,
    with_table,
    without_table,
)
from spades.app.play.tables.wording import blind_nil_in_brief, in_brief, option_note, summary
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.app.storage.store import Store
from spades.engine.errors import NewerVersionError, SpadesError
from spades.engine.option import value_text
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import OPTIONS, Rules

KITCHEN = READY_MADE["kitchen-table"].rules
JOKERS = Rules(pack="jokers")
TABLES = [random_rules(Random(seed)) for seed in range(40)]
# Taken from the page, and stands for the links that people hold. Never regenerate it.
LINK = (
    "https://example.org/spades/#table-1-cef3fdsct6a6t2ngorobh52a7lsfa7njbopgqwcsxo55afp5qkkahcg7"
    "kn2w4zdbpeqgc5bai5zgc3xcqcmxhi7mneaaaaaa"
)
GRANS = SharedTable(with_choice(KITCHEN, "spades_any_time", "on"), "Sunday at Gran’s")


def test_a_choice_changes_nothing_else_or_is_closed_with_a_reason():
    for rules in (*TABLES[:12], *(ready.rules for ready in READY_MADE.values())):
        before = {name: getattr(rules, name) for name in OPTIONS}
        for name, values in OPTIONS.items():
            offered = offer(rules, name)
            assert bool(offered.why) == bool(offered.closed)
            for value in values:
                if value not in offered.closed:
                    assert with_choice(rules, name, value_text(value)) == Rules(
                        **before | {name: value}
                    )
                elif name != "blind_nil" or rules.nil_is_a_choice:
                    assert playable(before | {name: value}) is None


def test_a_reason_names_everything_that_is_in_the_way():
    assert offer(KITCHEN, "cutthroat").why == (
        "Board needs partners, and Cutthroat has none. "
        "The same goes for blind six, two sets and bidding by sides."
    )
    assert offer(Rules(cutthroat=True), "variation").closed == ("suicide",)
    assert offer(Rules(variation="crawl", blind_nil=True), "blind_nil")[::2] == (
        False,
        "Nobody chooses nil in Crawl.",
    )
    assert offer(Rules(variation="double-nil"), "blind_nil").in_force is True


def test_the_rules_in_brief_are_true_of_the_table():
    for rules in (*TABLES, KITCHEN, Rules(), Rules(cutthroat=True), Rules(variation="double-nil")):
        text = " ".join(in_brief(rules).values())
        assert not (rules.cutthroat and "Dottie" in text)
        assert (f"Nil stakes {rules.nil_value}" in text) == (
            rules.nil_is_a_choice and not rules.board
        )
        assert ("bags" in text) == (rules.bag_penalty and not rules.always_blind)
        assert ("jokers" in text) == rules.pack.startswith("joker")
        assert ("deuce" in text) == ("deuce" in rules.pack)
        assert "Dottie" not in in_brief(rules, with_dottie=False)["Bid"]
        assert ("4 or more" in text) == rules.board
        assert ("Say how many" in text) <= (rules.variation == "standard")


@pytest.mark.parametrize(
    ("rules", "name", "about"),
    [
        (Rules(), "Standard", READY_MADE["standard"].summary),
        (Rules(300, False), "Standard", "Match to 300 · Bag penalty off"),
        (Rules(house="safe-harbor"), "Safe Harbor", "Safe Harbor"),
        (with_choice(KITCHEN, "target", "300"), "Kitchen table", "Kitchen table · Match to 300"),
        (GRANS.rules, "Custom table", "Kitchen table · Spades any time"),
        (Rules(variation="whiz", house="safe-harbor"), "Whiz · Safe Harbor", "Safe Harbor · Whiz"),
        (Rules(cutthroat=True, pack="jokers"), "Custom Cutthroat", "Cutthroat · Jokers"),
        (Rules(nil_value=0), "Custom table", "Playing without nil"),
    ],
)
def test_a_table_has_a_name_and_a_summary(rules, name, about):
    assert (table_name(rules), summary(rules)) == (name, about)


def test_a_saved_name_outlasts_the_quick_options_but_never_takes_a_ready_made_tables():
    saved = (SavedTable("Ours", JOKERS), SavedTable("Short", Rules(300)))
    names = [table_name(r, saved) for r in (JOKERS, Rules(300, pack="jokers"), Rules(300), Rules())]
    assert names == ["Ours", "Ours", "Short", "Standard"]


def test_a_ready_made_table_keeps_the_players_own_first_screen_choices():
    harbor, own = READY_MADE["safe-harbor"].rules, Rules(300, bag_penalty=False, blind_nil=True)
    assert with_own_choices(Rules(hands=4), own) == Rules(300, False, True, hands=4)
    kitchen = with_own_choices(KITCHEN, own)
    assert kitchen.changed_options() == KITCHEN.changed_options() | {
        "target": 300,
        "bag_penalty": False,
    }
    assert with_own_choices(Rules(), with_choice(harbor, "target", "300")) == Rules(300)
    assert with_own_choices(harbor, Rules(pack="deuces", board=True)) == harbor


def test_joker_joker_deuce_changes_only_the_pack():
    assert READY_MADE["joker-joker-deuce"].rules.changed_options() == {"pack": "joker-deuce"}


def test_the_kitchen_tables_card_names_each_way_that_a_match_turns():
    for words in "two sets", "boston", "first hand", "board", "blind six", "by sides", "no nil":
        assert words in summary(KITCHEN).lower()


def test_blind_nil_says_who_may_bid_it():
    for rules, is_limited in (Rules(), True), (Rules(house="safe-harbor"), False):
        for words in option_note(rules, "blind_nil"), blind_nil_in_brief(rules):
            assert ("100 behind" in words) == is_limited
    assert "behind" not in option_note(Rules(variation="double-nil"), "blind_nil")


def test_a_saved_table_named_after_another_game_is_not_that_game():
    saved, cutthroat = (SavedTable("Cutthroat", JOKERS),), Rules(cutthroat=True)
    assert (saved_like(cutthroat, saved), saved_like(JOKERS, saved)) == (None, saved[0])
    tally = Tally(by_game={table_id(cutthroat): Wins(1, 2), table_id(JOKERS): Wins(0, 3)})
    assert tally.by_table(saved) == {"Cutthroat": (1, 2), "Cutthroat (saved)": (0, 3)}


def test_a_shared_table_keeps_its_name_without_replacing_another():
    mine = (SavedTable("ours", JOKERS), SavedTable("x" * 40, KITCHEN))
    names = [name_to_keep(mine, n, GRANS.rules) for n in ("Gran", "Ours", "x" * 40, "Standard", "")]
    assert names == ["Gran", "Ours 2", "x" * 38 + " 2", "Standard 2", None]
    assert name_to_keep(mine, "Gran", JOKERS) is None
    assert name_to_keep(mine * 10, "Gran", GRANS.rules) is None


def test_saving_cleans_the_name_replaces_its_namesake_and_stops_at_twenty():
    tables = with_table((), "\ufeff  Cafe\u0301\u00a0\u202e<b>\n", KITCHEN)
    assert tables == (("Café <b>", KITCHEN),)
    for number in range(19):
        tables = with_table(tables, str(number), JOKERS)
    assert with_table(tables, "CAFÉ <B>", Rules()) == (*tables[1:], ("CAFÉ <B>", Rules()))
    with pytest.raises(SpadesError, match="20 saved tables"):
        with_table(tables, "One more", JOKERS)
    tables = without_table(tables, "7")
    for name, cause in ((" \u200b", "Give"), ("x" * 41, "has 41"), ("kitchen TABLE", "ready-made")):
        with pytest.raises(SpadesError, match=cause):
            with_table(tables, name, JOKERS)
    assert len(with_table(tables, "x" * 40, JOKERS)) == 20


def test_tables_saved_by_the_page_open_whole():
    text = (SAVES / "format-2-tables.json").read_text(encoding="utf-8")
    assert Store(MemoryBackend(tables=text)).get(SAVED_TABLES) == ((GRANS.name, GRANS.rules),)


def test_stored_tables_past_a_limit_or_too_new_are_refused():
    def stored(*names, **rules):
        return [{"name": name, "rules": rules} for name in names]

    for record in (stored(*map(str, range(21))), stored("a", "A"), stored("x" * 41)):
        with pytest.raises(SpadesError):
            SAVED_TABLES.read(record)
    with pytest.raises(NewerVersionError):
        SAVED_TABLES.read(stored("a", kitty=True))


def test_tables_go_in_a_backup():
    here, elsewhere = Store(MemoryBackend()), MemoryBackend()
    tables = (SavedTable("rules", Rules(300)), SavedTable("Whiz", Rules(variation="whiz")))
    here.set(SAVED_TABLES, tables)
    restore(Store(elsewhere), read_backup(backup_text(take_backup(here, TODAY)).encode()))
    assert Store(elsewhere).get(SAVED_TABLES) == tables


def test_only_a_new_player_gets_expert_as_a_partner():
    backend = MemoryBackend()
    assert Store(backend).get(LINEUP).levels == ("standard", "expert")
    Store(backend).set(LINEUP, Lineup(levels=Levels()))
    assert Store(backend).get(LINEUP).levels == ("standard", "standard")


def test_a_link_holds_the_rules_and_the_name_however_it_is_pasted():
    assert table_link("https://example.org/spades/", GRANS) == LINK
    wrapped = f"> Try ours: {LINK[:60]}\r\n> {LINK[60:]} and tell me"
    for text in (LINK, LINK.upper(), wrapped, LINK.replace("#", "%23"), f"<{LINK}>."):
        assert find_table_link(text) == GRANS
    assert find_table_link("https://example.org/spades/#deal-1-aaaa") is None
    for rules, name in zip(TABLES, ("", "a", "ab", "🂡" * 40) * 10, strict=True):
        assert find_table_link(table_link("", SharedTable(rules, name))) == (rules, name)
    harbor = SharedTable(Rules(house="safe-harbor", blind_nil=False))
    assert find_table_link(table_link("", harbor)) == harbor


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-12], "cut short"),
        (LINK.replace("7lsf", "7lsg"), "damaged"),
        (link_to("", "table", 1, b"\1\2abc"), "damaged"),
        (link_to("", "table", 1, b"\1\0\xff\xff\xff"), "damaged"),
        (link_to("", "table", 1, b"\x0e\0" + b"x" * 42), "damaged"),
        (link_to("", "table", 1, b"\1\1abc"), "newer version"),
        (LINK.replace("table-1", "table-2"), "newer version"),
    ],
)
def test_a_bad_link_says_what_is_wrong(link, cause):
    with pytest.raises(SpadesError, match=cause):
        find_table_link(link)


def test_an_id_gives_back_its_rules():
    for rules in (*TABLES, Rules(house="safe-harbor")):
        assert rules_of_id(table_id(rules)) == rules
    assert {*map(rules_of_id, ("other", "cutthroat-suicide", "standard kitty=on", ""))} == {None}


def test_matches_are_counted_by_table_under_todays_names():
    game = at_phase("over", pack="jokers", hands=1)
    rules, won = game.match.rules, int(game.match.winner == 0)
    known = {
        "standard": Wins(1, 2),
        "standard target=300": Wins(1, 2),
        table_id(KITCHEN): Wins(0, 2),
    }
    tally = Tally(by_game=known).with_match(game)
    assert tally.by_table(()) == {
        "Standard": (2, 4),
        "Kitchen table": (0, 2),
        "Custom table": (won, 1),
    }
    assert tally.by_table((SavedTable("Ours", rules),))["Ours"] == (won, 1)

    many = {table_id(random_rules(Random(seed))): Wins(0, 1) for seed in range(TABLES_KEPT)}
    tally = Tally(by_game=many | known).with_match(game)
    assert len(tally.by_game) == TABLES_KEPT
    assert tally.by_game.items() >= known.items()
    assert sum(wins.played for wins in tally.by_table(()).values()) == TABLES_KEPT + 7
