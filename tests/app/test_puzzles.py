"""The shipped puzzles, their reasons, and solving them."""

from collections import Counter
from datetime import timedelta

import pytest
from games import at_phase
from keeping import TODAY
from presenting import Stage
from puzzles import LIBRARY, OTHER, SAMPLES, TRUMP_HER

from spades.app.features.puzzles.ideas import idea_of
from spades.app.features.puzzles.library import Entry, library_text, read_library
from spades.app.features.puzzles.mistakes import Mistake, Mistakes, save_mistakes, stored_mistakes
from spades.app.features.puzzles.progress import stored_progress
from spades.app.features.puzzles.puzzle import puzzle_record
from spades.app.features.puzzles.solver import Attempt, Selection, Solver
from spades.app.features.puzzles.themes import THEMES
from spades.app.features.review.choices import Choice
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.moves import parse_move
from spades.ui.features.puzzles import wording


def verdict(entry, answer):
    mined = entry.mined()
    return wording.verdict(Attempt(mined.puzzle(), entry, mined, answer=answer))


def test_there_are_300_across_every_theme_and_difficulty():
    assert len({entry.id for entry in LIBRARY}) == len(LIBRARY) >= 300
    themes = Counter(entry.theme for entry in LIBRARY)
    assert themes.keys() == THEMES.keys()
    assert min(themes.values()) >= 30
    assert min(sum(entry.difficulty == grade for entry in LIBRARY) for grade in range(3)) >= 50


def test_each_has_one_answer_with_its_equals_and_a_reason_that_fits_a_phone():
    for entry in LIBRARY:
        mined = entry.mined()
        assert Entry.of(mined, entry.theme, entry.difficulty) == entry
        puzzle = mined.puzzle()
        view = puzzle.position.view(0)
        stand_ins = Choice(view, puzzle.best).stand_ins()
        assert puzzle.losses.keys() == {m for m in stand_ins if stand_ins[m] != puzzle.best}
        assert min(loss.points for loss in puzzle.losses.values()) >= 15
        for move in filter(puzzle.is_right, stand_ins):
            assert len(idea_of(view, move, puzzle.tempting, mined.stake).words) <= 175
    assert read_library(library_text(LIBRARY)) == LIBRARY


def test_the_verdict_gives_the_idea_and_the_price_of_the_move_made():
    idea = "Dottie’s 7 is winning, which would break her nil. Trump it with the 10 of spades."
    odds = "Dottie’s nil holds in 97% of deals, against 0%."
    assert verdict(TRUMP_HER, parse_move("TS")) == (
        f"Right! {idea} That beats the 4 of clubs by about 195 points: {odds}"
    )
    assert verdict(TRUMP_HER, parse_move("8D")) == (
        f"Not quite. {idea} That beats the 8 of diamonds by about 265 points: {odds}"
    )


class Table:
    """A match in progress, with puzzles to hand."""

    def __init__(self):
        self.stage, self.today = Stage(at_phase("play")), TODAY
        self.session = self.stage.session
        self.solver = Solver(self.session, self.stage.presenter, lambda: self.today)
        self.solver.library = SAMPLES

    def answer(self, is_right):
        puzzle = self.solver.attempt.puzzle
        self.session.make_move(puzzle.best if is_right else puzzle.tempting)
        self.stage.clock.run()

    def try_next(self, is_right, theme=None):
        self.solver.open_next(Selection(theme))
        self.answer(is_right)
        return self.solver.attempt.source


@pytest.fixture
def table():
    return Table()


def test_a_puzzle_takes_one_answer_and_plays_out_without_touching_the_match(table):
    session, match = table.session, table.session.match
    table.try_next(is_right=False)
    mined = TRUMP_HER.mined()
    assert len(session.game.hand.moves) == mined.place + 1
    assert not session.game.can_undo
    with pytest.raises(IllegalMoveError, match="one answer"):
        session.make_move(parse_move("TS"))

    table.solver.play_out("Why.")
    table.stage.clock.run()
    assert session.game.hand == mined.play_out
    table.try_next(is_right=True)
    session.leave_side_game()
    session.load()
    assert (session.game, session.side_games) == (match, ())


def test_a_missed_puzzle_comes_after_the_new_ones_and_counts_from_the_next_day(table):
    assert table.try_next(is_right=False) == TRUMP_HER
    assert table.try_next(is_right=True, theme="covering") == TRUMP_HER
    assert stored_progress(table.session.store) == (set(), {TRUMP_HER.id: TODAY})
    table.today += timedelta(1)
    table.solver.last_attempt = None
    assert [table.try_next(is_right=True) for _ in SAMPLES] == [OTHER, TRUMP_HER]
    assert stored_progress(table.session.store) == ({OTHER.id, TRUMP_HER.id}, {})


def test_a_mistake_comes_back_until_it_is_solved(table):
    puzzle, solver, store = TRUMP_HER.mined().puzzle(), table.solver, table.session.store
    save_mistakes(store, Mistakes((Mistake(puzzle.id, 195, puzzle_record(puzzle)),)))
    solver.open_mistake(*solver.due_mistakes())
    table.answer(is_right=False)
    verdict = wording.verdict(solver.attempt)
    assert verdict.startswith("Not quite.") and "the 10 of spades" in verdict
    solver.play_out("Why.")
    table.stage.clock.run()
    assert table.session.game.hand.moves[len(puzzle.position.moves)] == puzzle.best
    assert solver.due_mistakes() == []

    table.today += timedelta(1)
    solver.open_mistake(*solver.due_mistakes())
    table.answer(is_right=True)
    assert stored_mistakes(store) == Mistakes((), (puzzle.id,))


def test_a_damaged_mistake_says_so_and_makes_way(table):
    record = puzzle_record(TRUMP_HER.mined().puzzle()) | {"best": "AS"}
    save_mistakes(table.session.store, Mistakes((Mistake("0", 20, record),)))
    with pytest.raises(SpadesError, match="don’t fit"):
        table.solver.open_mistake(*table.solver.due_mistakes())
    assert (table.solver.due_mistakes(), table.session.side_games) == ([], ())


def test_an_equal_card_is_right_and_the_reason_is_about_it():
    (entry,) = read_library(
        "covering 0 s,2,216,197,39,6230RWYVNPSQHJKDOTIXFLEhtzvugdfiorwnUZycsxpjkeaMbCmqBAlG"
        " n,2,98 CG,195,0 s,195,0"
    )
    assert entry.mined().puzzle().best == parse_move("4S")
    words = verdict(entry, parse_move("6S"))
    assert words.startswith("Right!") and "Trump it with the 6 of spades." in words
