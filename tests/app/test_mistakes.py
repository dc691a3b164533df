"""Your mistakes: what is kept, what counts as right, and when each comes back."""

import json
from datetime import timedelta

import pytest
from games import MemoryBackend
from keeping import SAVES, TODAY
from reviews import ROSTER, UNCOVERED_AT, uncovered_nil

from spades.app.features.puzzles.mistakes import (
    MISTAKES,
    MOST_WAITING,
    Mistake,
    Mistakes,
    keep_mistake,
)
from spades.app.features.puzzles.progress import PROGRESS
from spades.app.features.puzzles.puzzle import position_id, read_puzzle
from spades.app.features.puzzles.stakes import NIL
from spades.app.features.review.choices import Choice
from spades.app.features.review.orders import fill
from spades.app.features.review.outcomes import Stake
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.slices import finish
from spades.app.storage.store import Store, read_text
from spades.engine.moves import parse_move

POSITION = uncovered_nil().rewound(UNCOVERED_AT)
DUCK, COVERS = parse_move("2C"), [*map(parse_move, ("QC", "KC", "AC"))]


def priced(move):
    pricing = Pricing(Choice(POSITION.view(0), move), ROSTER)
    order = pricing.order(32)
    pricing.add(order, finish(fill(order)))
    return pricing


@pytest.fixture(scope="module")
def ducked():
    return priced(DUCK)


@pytest.fixture
def store(ducked):
    store = Store(MemoryBackend())
    finish(keep_mistake(store, POSITION, ducked))
    return store


def test_a_clear_mistake_is_kept_once_and_every_equal_card_is_right(store, ducked):
    finish(keep_mistake(store, POSITION, ducked))
    (mistake,) = store.get(MISTAKES).waiting
    puzzle = read_puzzle(mistake.puzzle)
    assert (puzzle.position, position_id(puzzle.position)) == (POSITION, mistake.id)
    assert [*filter(puzzle.is_right, POSITION.view(0).legal_moves())] == COVERS
    assert puzzle.losses[DUCK].points > 100
    assert puzzle.losses[DUCK].stake == Stake(NIL, 2)
    assert puzzle.losses[DUCK].evidence.startswith("Dottie’s nil holds in")


def test_a_move_that_is_not_clearly_worse_than_the_best_is_right():
    bidding = POSITION.rewound(3)
    pricing = Pricing(Choice(bidding.view(0), parse_move("0")), ROSTER)
    order = pricing.order(32)
    pricing.add(order, finish(fill(order)))
    finish(keep_mistake(store := Store(MemoryBackend()), bidding, pricing))
    puzzle = read_puzzle(store.get(MISTAKES).waiting[0].puzzle)
    fine = [move for move, verdict in pricing.verdicts.items() if not verdict.is_fault]
    assert len(fine) > 1
    assert [*filter(puzzle.is_right, bidding.view(0).legal_moves())] == fine
    # Each wrong bid has a figure of its own, and not that of the nil that was bid.
    assert "nil" in puzzle.losses[parse_move("0")].evidence
    assert "contract" in puzzle.losses[parse_move("13")].evidence


def test_a_good_move_stores_nothing():
    finish(keep_mistake(store := Store(MemoryBackend()), POSITION, priced(COVERS[0])))
    assert store.backend == {}


def test_each_miss_puts_it_off_for_longer_until_it_is_solved(store, ducked):
    mistakes, today, waits = store.get(MISTAKES), TODAY, []
    puzzle_id = mistakes.waiting[0].id
    for _ in range(4):
        store.set(MISTAKES, mistakes.with_answer(puzzle_id, False, today))
        finish(keep_mistake(store, POSITION, ducked))
        mistakes = store.get(MISTAKES)
        assert mistakes.with_answer(puzzle_id, True, today) == mistakes
        waits.append(mistakes.waiting[0].days_to_wait(today))
        today += timedelta(waits[-1])
    assert waits == [1, 3, 7, 7]
    store.set(MISTAKES, mistakes.with_answer(puzzle_id, True, today))
    finish(keep_mistake(store, POSITION, ducked))
    assert store.get(MISTAKES) == Mistakes((), (puzzle_id,))


def test_a_miss_dated_ahead_by_a_wrong_clock_is_due():
    assert Mistake("a", 20, {}, 1, TODAY + timedelta(400)).days_to_wait(TODAY) == 0


def test_the_smallest_gives_way_when_the_list_is_full(ducked):
    store = Store(MemoryBackend())
    full = tuple(Mistake(str(number), 50 - (number == 7), {}) for number in range(MOST_WAITING))
    store.set(MISTAKES, Mistakes(full))
    finish(keep_mistake(store, POSITION, ducked))
    *old, new = store.get(MISTAKES).waiting
    assert (tuple(old), read_puzzle(new.puzzle).position) == (full[:7] + full[8:], POSITION)


def test_released_puzzle_records_are_read_whole():
    texts = json.loads((SAVES / "format-2-puzzles.json").read_text(encoding="utf-8"))
    progress, mistakes = (read_text(value, texts[value.key]) for value in (PROGRESS, MISTAKES))
    assert progress == ({"0a1b2c3d"}, {"4e5f6a7b": TODAY})
    (mistake,) = mistakes.waiting
    assert (mistake.cost, mistake.misses, mistake.missed_on) == (179, 1, TODAY)
    puzzle = read_puzzle(mistake.puzzle)
    assert (position_id(puzzle.position), puzzle.best, puzzle.losses[DUCK].points) == (
        mistake.id,
        COVERS[0],
        180,
    )
    assert PROGRESS.read(json.loads(json.dumps(PROGRESS.write(progress)))) == progress
    assert MISTAKES.read(json.loads(json.dumps(MISTAKES.write(mistakes)))) == mistakes
