import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from engine.positions import random_deal
from tables import every_rules, pairwise_rules

import spades
from spades.bots import choose
from spades.cli.protocol.answers import ASKS, answer_line
from spades.cli.protocol.position import read_view
from spades.cli.protocol.wire import MAX_LINE_BYTES, read_move, write_move, write_request
from spades.engine.hand import Hand

CASES = Path(__file__).parents[1] / "cases"
RULE_CASES = [
    json.loads(line)
    for name in ("rules", "house-rules")
    for line in (CASES / f"{name}.jsonl").read_text().splitlines()
]
HAND = ["3S", "9S", "AS", "4H", "JH", "2D", "6D", "7D", "KD", "5C", "8C", "TC", "QC"]
BID = {"ask": "bid", "seat": 0, "dealer": 3, "hand": HAND, "bids": [None] * 4}
PLAY = BID | {"ask": "play", "bids": [3, 3, 3, 3]}
SCORE = {"ask": "score", "bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]}
BLIND = PLAY | {"bids": ["blind", 3, 3, 3], "scores": [0, 100], "rules": {"blind_nil": True}}
SIX = {
    "ask": "six",
    "seat": 0,
    "dealer": 0,
    "bids": [None] * 4,
    "scores": [0, 100],
    "rules": {"blind_six": True},
}
ITSELF = {"rules": {"first_hand": "itself"}}
NAUGHTY = {"rules": {"variation": "naughty-whiz"}}


def ask(request):
    return answer_line(json.dumps(request).encode(), "standard")


def after(plays):
    """Seat 0 to play, after cards written as `0:4H 1:5H`."""
    pairs = [[int(play[0]), play[2:]] for play in plays.split()]
    own = [card for seat, card in pairs if seat == 0]
    return PLAY | {"plays": pairs, "hand": [card for card in HAND if card not in own]}


def random_views(random, games):
    old, new = list(every_rules()), pairwise_rules()
    for rules in random.sample(old, games // 3) + random.sample(new, games - games // 3):
        hand = Hand.start(rules, random_deal(rules, random))
        while hand.turn is not None:
            view = hand.view(hand.turn)
            # Every choice before the play and the first trick, and a sample of the rest.
            if len(hand.table.plays) < 4 or random.random() < 0.15:
                yield view
            hand = hand.after(random.choice(view.legal_moves()))


@pytest.mark.parametrize("case", RULE_CASES, ids=lambda case: case["name"])
def test_rule_case(case):
    reply, expected = ask(case["request"]), case["answer"]
    if "legal" in expected:
        assert sorted(reply["legal"]) == sorted(expected["legal"])
    else:
        assert reply == expected


def test_every_real_position_survives_the_wire():
    asks = set()
    for view in random_views(Random(1), 120):
        asks.add(view.ask)
        assert read_view(json.loads(json.dumps(write_request(view)))) == view
        move = choose("easy", view)
        assert read_move(view.ask, write_move(move)) == move
    assert asks == {"blind", "suit", "bid", "pass", "play", "six"}


def test_an_unknown_option_is_ignored_and_listed():
    rules = {"wild_sevens": True, "target": 300, "kitty": None}
    assert ask(SCORE | {"rules": rules}) == ask(SCORE) | {"ignored": ["wild_sevens", "kitty"]}


def test_double_nil_has_only_the_blind_bid():
    request = BID | {"rules": {"variation": "double-nil"}}
    assert ask(request) == ask(request | {"ask": "blind"}) == {"move": "blind"}
    assert ask(request | {"ask": "legal"}) == {"legal": ["blind"]}


def test_case_spacing_and_unknown_keys_change_nothing():
    hand = [f" {card.lower().replace('t', '10')} " for card in reversed(HAND)]
    assert ask(BID | {"ask": " BID", "hand": hand, "later": {}}) == ask(BID)
    assert ask(BID | {"dealer": 3.0, "scores": [0.0, 0.0]}) == ask(BID)
    assert ask(BID)["move"] in range(1, 14)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({}, "'ask' is missing"),
        (BID | {"ask": "deal"}, "'deal' is not a question"),
        (BID | {"seat": True}, "In 'seat'"),
        (BID | {"seat": 1}, "seat 0's turn to bid"),
        (BID | {"hand": HAND[1:]}, "12 cards, but seat 0 must hold 13"),
        (BID | {"hand": ["AS", *HAND[1:]]}, "ace of spades appears twice"),
        (BID | {"hand": ["1X", *HAND[1:]]}, "'1X' is not a card"),
        (BID | {"bids": [None] * 3}, "needs 4 entries"),
        (BID | {"bids": [None, 3, None, None]}, "seat 0 must bid first"),
        (BID | {"bids": [3] * 4}, "bidding is over"),
        (BID | {"bags": [10, 0]}, "In 'bags'"),
        (BID | {"scores": [10**30, 0]}, "In 'scores'"),
        (BID | {"scores": [0, 0], "rules": {"cutthroat": True}}, "needs 4 entries"),
        (BID | {"rules": {"target": 425}}, "target can't be 425"),
        (BID | {"rules": {"variation": "suicide", "cutthroat": True}}, "needs partners"),
        (BID | {"ask": "play"}, "bidding isn't over"),
        (BID | {"plays": [[0, "2H"]]}, "hasn't bid"),
        (BID | {"ask": "blind"}, "blind_nil is off"),
        (BID | {"ask": "blind", "rules": {"blind_nil": True}}, "100 or more behind"),
        (BID | {"ask": "suit"}, "No suit is named"),
        (BID | NAUGHTY, "'suit' is missing"),
        (BID | NAUGHTY | {"ask": "suit", "suit": "H"}, "already been named"),
        (PLAY | {"bids": [3, 14, 3, 3]}, "14 is not a bid"),
        (PLAY | {"rules": {"variation": "frill"}}, "Frill has no such bid"),
        (PLAY | {"rules": {"variation": "suicide"}}, "needs a nil"),
        (PLAY | {"rules": {"variation": "whiz"}, "bids": [5, 3, 3, 2]}, "the cards it held"),
        (PLAY | {"seat": 2}, "seat 0's turn to play"),
        (PLAY | {"ask": "pass"}, "no exchange"),
        (PLAY | {"passed": ["2S", "2H"]}, "there was none"),
        (BLIND | {"bids": ["blind", 3, "blind", 3]}, "only one partner"),
        (BLIND | {"passed": ["AS", "KS"], "received": ["2D", "4H"]}, "spades was passed"),
        (BLIND | {"passed": ["QS", "KS"], "received": ["2D", "2H"]}, "hearts was received"),
        (BID | {"hand": ["BJ", *HAND[1:]]}, "standard pack has no big joker"),
        (BID | {"rules": {"pack": "jokers"}}, "jokers pack has no 2 of diamonds"),
        (BID | {"rules": {"board": True, "cutthroat": True}}, "Board needs partners"),
        (BID | {"rules": {"bidding": "sides"}}, "seat 2's turn to bid"),
        (BID | {"rules": {"hands": 4}, "hand_number": 0}, "In 'hand_number'"),
        (BID | {"rules": {"two_sets": True}, "sets": [1, 0]}, "1 is not true or false"),
        (BID | {"six": 0}, "blind_six is off"),
        (BID | ITSELF, "there is no bidding"),
        (PLAY | ITSELF, "must be four nulls"),
        (PLAY | {"rules": {"board": True}, "bids": [1, 3, 2, 3]}, "must make board"),
        (PLAY | {"rules": {"nil_value": 0}, "bids": [0, 3, 2, 3]}, "has no nil"),
        (PLAY | {"rules": {"first_lead": "low-club"}}, "2 of clubs leads"),
        (after("3:4C") | {"rules": {"first_lead": "low-club"}}, "must be the 2 of clubs"),
        (SIX | {"seat": 2}, "Seat 0 decides"),
        (SIX | {"seat": 1}, "100 or more behind"),
        (SIX | {"bids": [None, 3, None, None]}, "before the bidding"),
        (SIX | SCORE | {"six": 0, "bids": [4, 3, 2, 3]}, "must be 3 and 3"),
        (after("1:5H"), "out of turn"),
        (after("0:JH 1:4H 2:2H 3:3H"), "4 of hearts appears twice"),
        (after("0:AS 1:2S 2:4S 3:5S"), "until spades are broken"),
        (after("0:JH 1:2C 2:2H 3:3H 0:4H 1:5H 2:6H 3:AH 3:3D"), "must follow suit"),
        (after("0:JH 1:2C 2:3C 3:4C"), "voids that leave no hand room for 2H"),
        (SCORE | {"tricks": [3, 3, 3, 3]}, "adds up to 12"),
        (SCORE | {"bids": [3, 3, 3, None]}, "null is not a bid"),
        (SCORE | {"bids": [3, 3, 3, "blind"]}, "blind_nil is off"),
    ],
)
def test_an_impossible_request_names_its_cause(request_, cause):
    reply = ask(request_ | {"id": "x"})
    assert list(reply) == ["id", "error"] and reply["id"] == "x"
    assert cause in reply["error"]


def mutated(value, random):
    junk = [None, True, -1, 0, 2, 13, 2.5, 10**40, "", "AS", "blind", "\ud800", [], {}, [[]], *ASKS]
    if not value or not isinstance(value, list | dict) or random.random() < 0.1:
        return random.choice(junk)
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if random.random() < 0.2:
        del copy[key]
    else:
        copy[key] = mutated(copy[key], random)
    return copy


def test_a_damaged_request_gets_an_answer_or_an_error():
    random = Random(2)
    requests = [case["request"] for case in RULE_CASES] * 5
    requests += [write_request(view) for view in random_views(random, 60)]
    outcomes = set()
    for request in requests:
        line = bytearray(json.dumps(request).encode())
        line[random.randrange(len(line))] = random.randrange(256)
        for reply in (
            ask(mutated(request, random)),
            ask(request | {"ask": random.choice(ASKS)}),
            answer_line(bytes(line), "easy"),
        ):
            outcomes.add(next(key for key in reply if key != "id"))
            json.dumps(reply, allow_nan=False)
    assert outcomes == {"error", "move", "legal", "points"}


def test_the_process_answers_line_by_line_and_outlives_bad_ones():
    good = json.dumps(SCORE | {"id": 7}).encode()
    lines = {
        b"nonsense": "not JSON",
        b"[1]": "JSON object",
        b"\xff\xfe": "UTF-8",
        b'{"id": NaN}': "not a number",
        b"[" * 60_000: "nested too deeply",
        b" " * (3 * MAX_LINE_BYTES) + good: "limit of 65,536 bytes",
    }
    with subprocess.Popen(
        [sys.executable, "-m", "spades", "engine", "--level", "easy"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(Path(spades.__file__).parents[1])},
    ) as engine:

        def send(line):
            engine.stdin.write(line + b"\n")
            engine.stdin.flush()
            return json.loads(engine.stdout.readline())

        for line, cause in lines.items():
            assert cause in send(line)["error"]
            assert send(b"\r\n\xef\xbb\xbf" + good + b"\r")["id"] == 7
    assert engine.returncode == 0
