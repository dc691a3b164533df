"""Your mistakes: what is kept, what counts as right, and when each comes back."""

from datetime import timedelta

import pytest
from games import MemoryBackend
from keeping import TODAY
from reviews import UNCOVERED_AT, uncovered_nil

from spades.app.features.puzzles.mistakes import (
    MOST_WAITING,
    Mistake,
    Mistakes,
    keep_mistake,
    save_mistakes,
    stored_mistakes,
)
from spades.app.features.puzzles.puzzle import read_puzzle
from spades.app.features.puzzles.stakes import NIL, Stake
from spades.app.features.review.choices import Choice
from spades.app.features.review.orders import fill
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.slices import finish
from spades.app.play.lineup import Levels
from spades.app.storage.store import Store
from spades.engine.moves import parse_move

POSITION = uncovered_nil().rewound(UNCOVERED_AT)
DUCK, COVERS = parse_move("2C"), [*map(parse_move, ("QC", "KC", "AC"))]


def priced(move):
    pricing = Pricing(Choice(POSITION.view(0), move), Levels())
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
    (mistake,) = stored_mistakes(store).waiting
    puzzle = read_puzzle(mistake.puzzle)
    assert (puzzle.position, puzzle.id) == (POSITION, mistake.id)
    assert [*filter(puzzle.is_right, POSITION.view(0).legal_moves())] == COVERS
    assert puzzle.losses[DUCK].points > 100
    assert puzzle.losses[DUCK].stake == Stake(NIL, 2)
    assert puzzle.losses[DUCK].evidence.startswith("Dottie’s nil holds in")


def test_a_move_that_is_not_clearly_worse_than_the_best_is_right():
    bidding = POSITION.rewound(3)
    pricing = Pricing(Choice(bidding.view(0), parse_move("0")), Levels())
    order = pricing.order(32)
    pricing.add(order, finish(fill(order)))
    finish(keep_mistake(store := Store(MemoryBackend()), bidding, pricing))
    puzzle = read_puzzle(stored_mistakes(store).waiting[0].puzzle)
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
    mistakes, today, waits = stored_mistakes(store), TODAY, []
    puzzle_id = mistakes.waiting[0].id
    for _ in range(4):
        save_mistakes(store, mistakes.with_answer(puzzle_id, False, today))
        finish(keep_mistake(store, POSITION, ducked))
        mistakes = stored_mistakes(store)
        assert mistakes.with_answer(puzzle_id, True, today) == mistakes
        waits.append(mistakes.waiting[0].days_to_wait(today))
        today += timedelta(waits[-1])
    assert waits == [1, 3, 7, 7]
    save_mistakes(store, mistakes.with_answer(puzzle_id, True, today))
    finish(keep_mistake(store, POSITION, ducked))
    assert stored_mistakes(store) == Mistakes((), (puzzle_id,))


def test_a_miss_dated_ahead_by_a_wrong_clock_is_due():
    assert Mistake("a", 20, {}, 1, TODAY + timedelta(400)).days_to_wait(TODAY) == 0


def test_the_smallest_gives_way_when_the_list_is_full(ducked):
    store = Store(MemoryBackend())
    full = tuple(Mistake(str(number), 50 - (number == 7), {}) for number in range(MOST_WAITING))
    save_mistakes(store, Mistakes(full))
    finish(keep_mistake(store, POSITION, ducked))
    *old, new = stored_mistakes(store).waiting
    assert (tuple(old), read_puzzle(new.puzzle).position) == (full[:7] + full[8:], POSITION)
