"""Walks every lesson at a table on a fake clock, by every right move and past every wrong one."""

import re
from itertools import product

import pytest
from games import at_phase, find_game, play_on
from keeping import SAVES, TODAY
from presenting import Stage

from spades.app.features.lessons.course import COURSE
from spades.app.features.lessons.first_match import (
    count_note,
    hand_count,
    note_covering,
    should_explain_covering,
)
from spades.app.features.lessons.mode import READ_FIRST, Place, go_on, lesson_game, moment_of
from spades.app.features.lessons.progress import LESSONS, note_progress, resume
from spades.app.features.lessons.script import Others, Task, Tell, moves_of
from spades.app.features.statistics.totals import STATISTICS, Statistics
from spades.app.features.watch.mode import watched_game
from spades.app.play.roster import YOU
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.engine.cards import EVERY_CARD, card_name, parse_cards
from spades.engine.errors import IllegalMoveError
from spades.engine.moves import NIL, Bid, Play
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.table import winning_play

DOTTIE = 2
LONGEST = 80  # letters, which the coach's panel holds in three lines on a small phone
PLACES = [Place(i, j) for i, lesson in enumerate(COURSE) for j in range(len(lesson.exercises))]
every_exercise = pytest.mark.parametrize("place", PLACES, ids=lambda place: place.label)
SPEAKERS = {"You": 0, "Earl": 1, "I": 2, "My": 2, "Frank": 3}


class Classroom(Stage):
    def __init__(self, game=None, speed="stately", storage=()):
        super().__init__(game, speed=speed)
        self.store = self.session.store
        self.store.backend.update(storage)
        self.session.changed.connect(lambda change: note_progress(self.store, change))

    @property
    def moment(self):
        return moment_of(self.session.game)

    @property
    def progress(self):
        return self.store.get(LESSONS)

    def start(self, place):
        self.session.open_side_game(lesson_game(place))


def walk(stage, answer=lambda task: moves_of(task.right)[0]):
    """Each moment at which the table waits for the learner, to the end of the exercise."""
    while True:
        stage.clock.run()
        moment = stage.moment
        assert stage.presenter.picture.screen == "table"
        yield moment
        if moment.ends_exercise:
            return
        if isinstance(moment.step, Tell):
            go_on(stage.session)
        else:
            stage.session.make_move(answer(moment.step))


def steps_of(place):
    return COURSE[place.lesson].exercises[place.exercise].steps


def check_what_is_said(text, hand):
    table = hand.table
    trick = table.trick or table.last_trick
    in_sight = [*hand.held[YOU], *(card for _, card in (*table.last_trick, *table.trick))]
    for name in re.findall(r"\w+ of (?:spades|hearts|diamonds|clubs)", text):
        assert name in map(card_name, in_sight), text
    if who := re.search(r"\b(You|Earl|I|Frank) (?:wins?|takes?)\b", text):
        assert not table.trick and table.leader == SPEAKERS[who[1]], text
    if who := re.search(r"\b(Earl|My|Frank)\S* [\w ♥]+ winning", text):
        assert winning_play(table.rules, trick)[0] == SPEAKERS[who[1]], text
    if points := re.search(r"we score (\d+)(?! a trick)\b", text):
        assert hand.score().points[0] == int(points[1]), text
    if bid := re.search(r"contract is (\d)|(\d), which is our contract|we bid (\d)", text):
        assert table.contract(0) == int(next(filter(None, bid.groups()))), text
    if won := re.search(r"(?:have won|that makes) (\d)", text):
        assert table.contract_tricks(0) == int(won[1]), text


@every_exercise
def test_every_line_of_right_moves_plays_out_and_what_dottie_says_is_so(place):
    tasks = [step for step in steps_of(place) if isinstance(step, Task)]
    for line in product(*(moves_of(task.right) for task in tasks)):
        stage = Classroom()
        stage.start(place)
        answers, heard = iter(line), []
        for moment in walk(stage, lambda _, answers=answers: next(answers)):
            heard.append(moment.step)
            hand = stage.session.game.hand
            check_what_is_said(moment.text, hand)
            if isinstance(moment.step, Tell):
                assert set(parse_cards(moment.step.raised.split())) <= set(hand.held[YOU])
        assert heard == [step for step in steps_of(place) if not isinstance(step, Others)]


@every_exercise
def test_every_wrong_move_is_explained_and_changes_nothing(place):
    stage = Classroom(speed="off")
    stage.start(place)
    for moment in walk(stage):
        game, step = stage.session.game, moment.step
        right = moves_of(step.right) if isinstance(step, Task) else ()
        reasons = set()
        for move in {*map(Play, game.cards), *map(Bid, range(14))} - {*right}:
            with pytest.raises(IllegalMoveError) as refusal:
                stage.session.make_move(move)
            reasons.add(reason := str(refusal.value))
            assert 0 < len(reason) <= LONGEST, (step, move)
            check_what_is_said(reason, game.hand)
            assert game.mode.is_objection(game.seen(), reason)
            assert stage.session.game == game and stage.moment == moment
        if isinstance(step, Task):
            assert {step.otherwise, *step.wrong.values()} - {""} <= reasons, "never said"
        elif not moment.ends_lesson:
            assert reasons == {READ_FIRST}


@every_exercise
def test_a_hint_is_the_lessons_own_answer(place):
    stage = Classroom(speed="off")
    stage.start(place)
    for moment in walk(stage):
        game = stage.session.game.seen()
        is_task = isinstance(moment.step, Task)
        with pytest.raises(StopIteration if is_task else IllegalMoveError) as outcome:
            next(game.mode.advice(game))
        assert not is_task or outcome.value.value.move in moves_of(moment.step.right)


def test_dottie_says_one_short_sentence_at_a_time():
    for place in PLACES:
        for step in steps_of(place):
            if not isinstance(step, Others):
                assert len(step.text) <= LONGEST and ". " not in step.text, step.text


def test_the_count_in_a_first_match_is_the_one_that_the_lesson_teaches():
    for exercise in COURSE[2].exercises:
        (task,) = (step for step in exercise.steps if isinstance(step, Task))
        assert hand_count(Pack.STANDARD, exercise.opening().hand.held[YOU]) == int(task.right)
    assert hand_count(Pack.JOKERS, parse_cards(["BJ", "LJ", "AS", "KS", "AH", "KD"])) == 2 + 1 + 1
    assert {hand_count(Pack.STANDARD, (card,)) for card in EVERY_CARD[:52]} == {0, 1}


@pytest.mark.parametrize("upset", ["undo", "replay", "load", "watch"])
def test_a_lesson_goes_on_to_its_end_after_any_interruption(upset):
    place = Place(3)  # it ends with the hand, and passes positions that TRAM could claim
    for stop in range(len([step for step in steps_of(place) if not isinstance(step, Others)])):
        stage = Classroom(speed="off")
        session = stage.session
        stage.start(place)
        *_, (_, before) = zip(range(stop + 1), walk(stage), strict=False)
        activity = stage.presenter.activity
        if upset == "watch":
            session.open_side_game(watched_game(Rules(), "0" * 64))
            stage.clock.run(10)
            session.leave_side_game()
        elif upset != "undo" or session.game.can_undo:
            getattr(session, upset)()
            assert upset != "undo" or isinstance(stage.moment.step, Task)
        stage.clock.run()
        if upset in ("load", "watch"):
            assert (stage.moment, stage.presenter.activity) == (before, activity)
        assert [*walk(stage)][-1].ends_lesson


def test_the_whole_course_leaves_the_match_alone_and_is_kept_in_a_backup():
    stage = Classroom(at_phase("play"))
    storage = stage.session.store.backend
    before = dict(storage)
    for number in range(len(COURSE)):
        assert stage.progress.suggested == number
        stage.start(Place(number))
        while not [*walk(stage)][-1].ends_lesson:
            go_on(stage.session)
    assert not stage.session.game.is_lost_on_leaving
    stage.session.leave_side_game()
    assert stage.session.game == at_phase("play")
    assert storage == before | {"lessons": storage["lessons"]}

    text = backup_text(take_backup(stage.store, TODAY))
    other = Classroom()
    restore(other.store, read_backup(text.encode()))
    other.session.load()
    assert other.progress.finished == tuple(lesson.id for lesson in COURSE)


def test_a_lesson_begun_from_the_middle_of_another_is_drawn_at_its_first_sentence():
    stage = Classroom(speed="off")
    stage.start(Place(0))
    go_on(stage.session)
    drawn = []
    stage.presenter.drawn.connect(lambda _: drawn.append(stage.moment.step))
    stage.start(Place(2))
    assert drawn == [steps_of(Place(2))[0]]


def test_a_reload_starts_the_open_exercise_again_unless_it_was_left():
    stage = Classroom(storage={"lessons": (SAVES / "format-2-lessons.json").read_text()})
    resume(stage.session)
    assert (stage.progress.finished, stage.moment.place) == (("tricks", "trumps"), Place(2, 1))
    stage.session.leave_side_game()
    resume(stage.session)
    assert stage.session.game is None


def test_only_a_first_match_shows_what_the_hand_counts_to():
    game = at_phase("bid")
    store, count = Stage(game).session.store, hand_count(Pack.STANDARD, game.cards)
    assert count_note(store, game.seen()) == f"Your hand counts to {count}."
    assert count_note(store, at_phase("bid", variation="whiz")) == ""
    store.set(STATISTICS, Statistics().with_hand(at_phase("over")))
    assert count_note(store, game) == ""


def test_the_word_on_covering_lasts_from_dotties_first_nil_to_the_players_card():
    game = find_game(
        lambda g: g.hand.turn == DOTTIE and g.hand.ask == "bid" and g.hand.table.bids[YOU]
    )
    stage = Stage(game)
    session, store = stage.session, stage.session.store
    session.changed.connect(lambda change: note_covering(store, change))
    assert not should_explain_covering(store, session.game)
    session.step(Bid(NIL))
    while len(session.game.cards) == 13:
        assert should_explain_covering(store, session.game)
        session.step(play_on(session.game).hand.moves[-1])
    assert not should_explain_covering(store, session.game)
    session.undo()
    assert session.game.hand.table.bids[DOTTIE] == NIL and not should_explain_covering(
        store, session.game
    )


@pytest.mark.parametrize("word", ["overtrick", "bag", "TRAM", "D marks the dealer", "set", "nil"])
def test_the_course_teaches_each_word_that_a_first_match_shows(word):
    told = [step.text for place in PLACES for step in steps_of(place) if isinstance(step, Tell)]
    assert any(re.search(rf"\b{word}\b", text) for text in told)
