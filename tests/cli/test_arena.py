import io
import json
import os
import shlex
import sys
from pathlib import Path
from random import Random

import pytest

import spades
from spades.cli.arena.intervals import ratio, share
from spades.cli.arena.players import read_team
from spades.cli.arena.progress import Progress
from spades.cli.main import main

PYTHON = f"cmd:{shlex.quote(sys.executable)}"


@pytest.fixture
def arena(capsys, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(spades.__file__).parents[1]))

    def run(*words):
        status = main(["arena", "--seed", "test", "-n", "2", "-j", "1", "--target", "300", *words])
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
    return f"{PYTHON} -uc {shlex.quote(script)}"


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
    outside = f"{PYTHON} -m spades engine"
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


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_hanging_program_is_stopped(arena, tmp_path, jobs):
    sleeper = program(f"open({str(tmp_path)!r} + f'/{{os.getpid()}}', 'w'); time.sleep(600)")
    status, _, errors = arena(sleeper, "easy", "--timeout", "1", "-n", "4", "-j", jobs)
    assert status == 1 and "no answer in 1 s" in errors
    for file in tmp_path.iterdir():
        with pytest.raises(ProcessLookupError):
            os.kill(int(file.name), 0)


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
    Progress(4, screen).show(2)
    assert screen.getvalue().count("\r") == 2
    assert f"[{'#' * 15}{'-' * 15}] 2/4" in screen.getvalue()
