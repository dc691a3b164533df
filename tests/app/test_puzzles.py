"""The shipped puzzles, their reasons, and solving them."""

import re
from collections import Counter
from datetime import timedelta

import pytest
from games import at_phase
from keeping import TODAY
from presenting import Stage
from puzzles import LIBRARY, OTHER, SAMPLES, TRUMP_HER

from spades.app.features.puzzles.ideas import idea_of, reason
from spades.app.features.puzzles.ideas.contrast import Contrast
from spades.app.features.puzzles.library import Entry, Selection, library_text, read_library
from spades.app.features.puzzles.mistakes import MISTAKES, Mistake, Mistakes
from spades.app.features.puzzles.modes import Attempt, attempt_in, play_out_game
from spades.app.features.puzzles.progress import PROGRESS, Progress
from spades.app.features.puzzles.puzzle import position_id, puzzle_record
from spades.app.features.puzzles.series import PuzzleSeries
from spades.app.features.puzzles.stakes import BAGS, CONTRACT, POINTS, RATE
from spades.app.features.puzzles.themes import THEMES
from spades.app.features.review.choices import Choice
from spades.bots.names import COMPANY
from spades.engine.errors import IllegalMoveError, SpadesError
from spades.engine.moves import Bid, parse_move
from spades.ui.features.puzzles import wording
from tooling.puzzles.self_play import is_sensible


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


def test_no_reason_advises_what_the_wrong_move_did_too():
    trumped_too_high = 0
    for entry in LIBRARY:
        puzzle = entry.mined().puzzle()
        view = puzzle.position.view(0)
        for move, loss in puzzle.losses.items():
            # Your mistakes that were kept without a stake get the second.
            for words in {reason(view, puzzle.best, move, stake) for stake in (loss.stake, None)}:
                assert len(words) <= 230, words
                if view.ask == "bid":
                    is_over = puzzle.best != Bid(0) and move.tricks > puzzle.best.tricks
                    assert not (is_over and re.search("too few|timid|makes ten", words)), words
                    assert "weak" not in words or puzzle.best.tricks <= 2
                    continue
                c = Contrast(view, puzzle.best.card, move.card)
                assert c.it in words
                if c.trick and c.wins and c.rival_wins:
                    assert c.other in words, words
                    trumped_too_high += c.is_trumping and c.is_lower
    assert trumped_too_high


def test_each_figure_moves_the_way_of_the_gain_and_by_enough_to_explain_it():
    measures = Counter()
    for entry in LIBRARY:
        for _, points, chance, (stake, measure, better, worse) in entry.mined().wrong:
            if None in (better, worse) or chance:
                continue
            measures[measure] += 1
            is_wanted = stake.is_ours == (stake.kind != BAGS)
            gain = (better - worse) * (1 if is_wanted else -1)
            # The most that one unit of the figure can be worth, in points.
            unit = 1 if measure == POINTS else 4 if stake.kind == CONTRACT else 2
            assert gain * unit >= points / 4, (entry, stake, measure)
    assert measures[POINTS] and measures[RATE] and len(measures) == 3


def test_ten_for_200_is_explained_by_what_the_contract_scores():
    verdicts = [verdict(e, e.mined().puzzle().best) for e in LIBRARY if e.position[0] == "t"]
    tens = [words for words in verdicts if "makes ten" in words]
    assert tens
    assert all("your side’s contract scores" in words for words in tens), tens


def test_the_question_names_each_unbroken_nil_and_every_nil_is_sensible():
    for entry in LIBRARY:
        mined = entry.mined()
        assert is_sensible(mined.play_out)
        table = mined.puzzle().position.table
        found = re.search(r"([\w ,]+) bid nil\.", wording.question(Attempt(mined.puzzle(), entry)))
        nils = {COMPANY[s].text for s in range(4) if table.bids[s] == 0 and not table.won[s]}
        assert set(re.findall(r"[A-Z]\w+", found[1] if found else "")) == nils


class Table:
    """A match in progress, with puzzles to hand."""

    def __init__(self):
        self.stage, self.today = Stage(at_phase("play")), TODAY
        self.session = self.stage.session
        self.series = PuzzleSeries(self.session, lambda: self.today)
        self.series.library = SAMPLES

    @property
    def attempt(self):
        return attempt_in(self.session.game)

    def play_out(self):
        self.session.open_side_game(play_out_game(self.attempt, "Why."))
        self.stage.clock.run()

    def answer(self, is_right):
        puzzle = self.attempt.puzzle
        self.session.make_move(puzzle.best if is_right else puzzle.tempting)
        self.stage.clock.run()

    def try_next(self, is_right, theme=None):
        self.series.open_next(Selection(theme))
        self.answer(is_right)
        return self.attempt.source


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

    table.play_out()
    assert session.game.hand == mined.play_out
    session.leave_side_game()
    table.stage.clock.run()
    assert (table.attempt.answer, table.stage.presenter.activity) == (
        mined.puzzle().tempting,
        "holding",
    )
    table.play_out()
    table.try_next(is_right=True)
    session.leave_side_game()
    session.load()
    assert (session.game, session.side_games) == (match, ())


def test_a_missed_puzzle_comes_after_the_new_ones_and_counts_from_the_next_day(table):
    assert table.try_next(is_right=False) == TRUMP_HER
    assert table.try_next(is_right=True, theme="covering") == TRUMP_HER
    assert table.session.store.get(PROGRESS) == (set(), {TRUMP_HER.id: TODAY})
    table.today += timedelta(1)
    assert [table.try_next(is_right=True) for _ in SAMPLES] == [OTHER, TRUMP_HER]
    assert table.session.store.get(PROGRESS) == ({OTHER.id, TRUMP_HER.id}, {})


def test_progress_in_a_puzzle_that_was_dropped_is_kept(table):
    gone = Progress(frozenset({"0000aaaa"}), {"0000bbbb": TODAY})
    table.session.store.set(PROGRESS, gone)
    table.try_next(is_right=True)
    assert table.session.store.get(PROGRESS) == (gone.solved | {TRUMP_HER.id}, gone.missed)


def test_a_mistake_comes_back_until_it_is_solved(table):
    puzzle, series, store = TRUMP_HER.mined().puzzle(), table.series, table.session.store
    store.set(
        MISTAKES, Mistakes((Mistake(position_id(puzzle.position), 195, puzzle_record(puzzle)),))
    )
    series.open_mistake(*series.due_mistakes())
    table.answer(is_right=False)
    verdict = wording.verdict(table.attempt)
    assert verdict.startswith("Not quite.") and "the 10 of spades" in verdict
    table.play_out()
    assert table.session.game.hand.moves[len(puzzle.position.moves)] == puzzle.best
    assert series.due_mistakes() == []

    table.today += timedelta(1)
    series.open_mistake(*series.due_mistakes())
    table.answer(is_right=True)
    assert store.get(MISTAKES) == Mistakes((), (position_id(puzzle.position),))


def test_a_damaged_mistake_says_so_and_makes_way(table):
    record = puzzle_record(TRUMP_HER.mined().puzzle()) | {"best": "AS"}
    table.session.store.set(MISTAKES, Mistakes((Mistake("0", 20, record),)))
    with pytest.raises(SpadesError, match="don’t fit"):
        table.series.open_mistake(*table.series.due_mistakes())
    assert (table.series.due_mistakes(), table.session.side_games) == ([], ())


def test_an_equal_card_is_right_and_the_reason_is_about_it():
    (entry,) = read_library(
        "covering 0 s,2,216,197,39,6230RWYVNPSQHJKDOTIXFLEhtzvugdfiorwnUZycsxpjkeaMbCmqBAlG"
        " CG,195,0,n2r,98,0 s,195,0,n2r,98,0"
    )
    assert entry.mined().puzzle().best == parse_move("4S")
    words = verdict(entry, parse_move("6S"))
    assert words.startswith("Right!") and "Trump it with the 6 of spades." in words
