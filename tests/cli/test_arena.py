import io
import json
import select
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

import spades
from spades.cli.arena.intervals import ratio, share
from spades.cli.arena.players import read_team
from spades.cli.arena.progress import ProgressLine
from spades.cli.main import main
from spades.engine.rules import Rules


def python(*words):
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f"cmd:{join([sys.executable, *words])}"


@pytest.fixture
def arena(capsys, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(spades.__file__).parents[1]))

    def run(*words):
        length = () if "--hands" in words else ("-n", "2")
        status = main(["arena", "--seed", "test", *length, "-j", "1", "--target", "300", *words])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def figures(arena):
    def run(*words):
        status, out, errors = arena(*words, "--json")
        assert status == 0, errors
        summary = json.loads(out)
        for side in summary["sides"]:
            assert all(ms >= 0 for ms in side.pop("ms_a_move").values())
            del side["name"]
        return summary

    return run


def program(on_request):
    script = (
        f"import json, os, sys, time\nfor line in sys.stdin:\n r = json.loads(line); {on_request}"
    )
    return python("-uc", script)


@pytest.mark.parametrize("rules", [(), ("--cutthroat",), ("--variation", "double-nil")])
def test_swapping_sides_cancels_the_luck_of_the_deal(figures, rules):
    summary = figures("standard", "standard", "-n", "3", *rules)
    a, b = summary["sides"]
    assert summary["matches"] == 4 and a["wins"] == 2
    assert a == b
    assert summary["lead_a_hand"] == {"value": 0, "low": 0, "high": 0}


def test_the_figures_do_not_depend_on_the_number_of_jobs(figures):
    words = ("standard", "easy+standard", "-n", "6")
    assert figures(*words, "-j", "2") == figures(*words)


def test_our_own_engine_plays_the_same_from_outside(figures):
    rules = ("--variation", "naughty-whiz", "--blind-nil")
    outside = python("-m", "spades", "engine")
    assert figures(f"easy+{outside}", "easy", *rules) == figures("easy+standard", "easy", *rules)


def test_the_report_has_every_measure(arena):
    status, out, errors = arena("standard", "easy", "-n", "4")
    assert status == 0 and "4/4 matches" in errors
    for label in ("Win rate", "Points a hand", "Contracts made", "Nils made", "Bags a hand", " ms"):
        assert label in out


def test_a_match_that_never_ends_is_a_draw(figures, monkeypatch):
    monkeypatch.setattr("spades.cli.arena.matches.MAX_HANDS", 3)
    boaster = program("print(json.dumps({'move': r['legal'][-1]}))")
    summary = figures(boaster, boaster)
    assert (summary["drawn"], summary["hands"]) == (2, 6)
    assert summary["sides"][0]["win_rate"]["value"] == 0.5


@pytest.mark.parametrize(
    ("on_request", "causes"),
    [
        ("1 / 0", ["exited with status 1", "ZeroDivisionError"]),
        ("print('hello')", ["'hello'", "not JSON"]),
        ("print('x' * 100_000)", ["longer than the limit"]),
        ("print('{}')", ["without a “move”"]),
        ("print(json.dumps({'error': 'no idea'}))", ["no idea"]),
        ("print(json.dumps({'id': 0, 'move': 3}))", ["request 1 with id 0"]),
        ("print(json.dumps({'move': 14}))", ["illegal move", "14 is not a bid"]),
        ("print(json.dumps({'move': 3 if r['ask'] == 'bid' else 'AS'}))", ['illegal move: "AS"']),
    ],
)
def test_a_faulty_program_gets_a_clear_error(arena, on_request, causes):
    status, out, errors = arena("easy", program(on_request))
    assert (status, out) == (1, "")
    for cause in [*causes, "hand 1", "seed test/0", "The request was"]:
        assert cause in errors


@pytest.fixture
def sleeper():
    """A program that hangs with a line open to the test, which closes only when it dies."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        connect = f"import socket; line = socket.create_connection({server.getsockname()})"
        yield SimpleNamespace(name=program(f"{connect}; time.sleep(600)"), server=server)


def has_hung_up(line):
    line.settimeout(60)
    with line, suppress(ConnectionResetError):
        return line.recv(1) == b""
    return True


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_hanging_program_is_stopped(arena, sleeper, jobs):
    # On a busy machine the program may be stopped before it has called, so it gets longer.
    for seconds in ("1", "4", "16", "64"):
        status, _, errors = arena(sleeper.name, "easy", "--timeout", seconds, "-n", "4", "-j", jobs)
        assert status == 1 and f"no answer in {seconds} s" in errors
        if select.select([sleeper.server], [], [], 0)[0]:
            break
    assert has_hung_up(sleeper.server.accept()[0])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that can be caught")
@pytest.mark.parametrize(
    ("stop", "jobs"), [("SIGTERM", 1), ("SIGHUP", 1), ("SIGTERM", 2), ("SIGHUP", 2)]
)
def test_a_signal_leaves_no_program_behind(arena, sleeper, stop, jobs):
    words = ["arena", sleeper.name, "easy", "-q", "--timeout", "600", "-j", str(jobs)]
    # The arena goes on ignoring a signal that its parent ignores, as under nohup.
    heed = partial(signal.signal, signal.Signals[stop], signal.SIG_DFL)
    with subprocess.Popen([sys.executable, "-m", "spades", *words], preexec_fn=heed) as process:
        lines = [sleeper.server.accept()[0] for _ in range(jobs)]
        process.send_signal(signal.Signals[stop])
    assert process.returncode == 128 + signal.Signals[stop]
    assert all(map(has_hung_up, lines))


def test_rules_come_from_a_table_then_flags_then_each_rule(figures):
    words = ("--table", "Quick Game", "--rule", "Bag-Limit = 5", "--rule", "target=150")
    rules = figures("easy", "easy", *words, "--no-bag-penalty", "--rule", "lose_at=-500")["rules"]
    assert Rules(**rules) == Rules(150, False, hands=4, bag_limit=5, lose_at=-500)


def test_the_kitchen_table_plays_the_same_from_outside(figures):
    outside, words = python("-m", "spades", "engine"), ("easy", "--table", "kitchen")
    assert figures(outside, *words) == figures("standard", *words)


def test_single_hands_come_in_pairs_and_charge_for_bags(arena, figures):
    summary = figures("standard", "easy", "--hands", "9")
    a, b = summary["sides"]
    assert (summary["matches"], summary["hands"], a["win_rate"]) == (0, 10, None)
    charged = summary["lead_a_hand"]["value"] - 7.5 * (a["bags_a_hand"] - b["bags_a_hand"])
    assert summary["charged_lead_a_hand"]["value"] == pytest.approx(charged)
    assert "2 hands in pairs" in arena("easy", "easy", "--hands", "2")[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("easy", "hard"), "no player 'hard'"),
        (("easy", "easy+hard"), "no player 'hard'"),
        (("easy", "easy+easy+easy"), "'easy+easy'"),
        (("easy", "cmd:"), "write a command"),
        (("easy", "cmd:./no-such-program"), "could not start"),
        (("easy", "cmd:'open"), "could not start"),
        (("easy", "easy", "--cutthroat", "--variation", "suicide"), "needs partners"),
        (("easy", "easy", "--rule", "bord=on"), "no rule 'bord'"),
        (("easy", "easy", "--rule", "board"), "as NAME=VALUE"),
        (("easy", "easy", "--rule", "nil_value=60"), "nil_value can’t be '60'"),
        (("easy", "easy", "--table", "porch"), "no table 'porch'"),
    ],
)
def test_a_bad_argument_names_its_cause(arena, words, cause):
    status, _, errors = arena(*words)
    assert status == 1 and cause in errors


def test_teams():
    assert read_team(" Easy + STANDARD ") == ("easy", "standard")
    assert read_team("cmd:./c++/bot") == ("cmd:./c++/bot", "cmd:./c++/bot")
    assert read_team("cmd:./c++/bot+easy") == ("cmd:./c++/bot", "easy")
    assert read_team("cmd:a+cmd:b") == ("cmd:a", "cmd:b")


def test_intervals_cover_the_truth_when_a_pair_shares_its_luck():
    random = Random(3)
    covered = []
    for _ in range(600):
        lucks = [random.gauss(0, 30) for _ in range(25)]
        hands = [random.randint(15, 30) for _ in lucks]
        points = ratio([n * (50 + luck) for n, luck in zip(hands, lucks, strict=True)], hands)
        wins = share([random.choices((0, 0.5, 1), (1, 4, 5))[0] for _ in lucks])
        covered.append((points.low <= 50 <= points.high, wins.low <= 0.7 <= wins.high))
    for hits in zip(*covered, strict=True):
        assert 0.92 < sum(hits) / len(hits) < 0.98


def test_a_clean_sweep_is_not_a_certainty():
    assert share([1] * 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


def test_the_bar_redraws_in_place_on_a_terminal():
    screen = io.StringIO()
    screen.isatty = lambda: True
    ProgressLine(4, screen).show(2)
    assert screen.getvalue().count("\r") == 2
    assert f"[{'#' * 15}{'-' * 15}] 2/4" in screen.getvalue()
