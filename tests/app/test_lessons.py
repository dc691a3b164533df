"""Walks every lesson at a table on a fake clock, by every right move and past every wrong one."""

import re
from itertools import product

import pytest
from games import at_phase, find_game, play_on
from keeping import SAVES, TODAY
from presenting import Stage
from spades.app.features.watch.watching import exhibition

from spades.app.features.lessons.course import COURSE
from spades.app.features.lessons.first_match import FirstNil, hand_count
from spades.app.features.lessons.script import Others, Task, Tell, moves_of
from spades.app.features.lessons.tutor import READ_FIRST, Place, Tutor
from spades.app.features.statistics.totals import Statistics, statistics_record
from spades.app.pacing.table_picture import table_picture
from spades.app.play.roster import YOU
from spades.app.storage.backup import backup_text, read_backup, restore, take_backup
from spades.engine.cards import EVERY_CARD, card_name, parse_cards
from spades.engine.errors import IllegalMoveError
from spades.engine.moves import NIL, Bid, Play
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.seats import DOTTIE
from spades.engine.table import winning_play

LONGEST = 80  # letters, which the coach's panel holds in three lines on a small phone
PLACES = [Place(i, j) for i, lesson in enumerate(COURSE) for j in range(len(lesson.exercises))]
every_exercise = pytest.mark.parametrize("place", PLACES, ids=lambda place: place.label)
SPEAKERS = {"You": 0, "Earl": 1, "I": 2, "My": 2, "Frank": 3}


def classroom(game=None, speed="stately", storage=()):
    stage = Stage(game, speed=speed)
    stage.session.store.backend.update(storage)
    return stage, Tutor(stage.session, stage.presenter)


def walk(stage, tutor, answer=lambda task: moves_of(task.right)[0]):
    """Each moment at which the table waits for the learner, to the end of the exercise."""
    while True:
        stage.clock.run()
        moment = tutor.moment
        assert stage.presenter.picture.screen == "table"
        yield moment
        if moment.ends_exercise:
            return
        if isinstance(moment.step, Tell):
            tutor.go_on()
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
        stage, tutor = classroom()
        tutor.start(place)
        answers, heard = iter(line), []
        for moment in walk(stage, tutor, lambda _, answers=answers: next(answers)):
            heard.append(moment.step)
            hand = stage.session.game.hand
            check_what_is_said(moment.text, hand)
            if isinstance(moment.step, Tell):
                assert stage.presenter.picture.cues.chosen == parse_cards(
                    moment.step.raised.split()
                )
                assert set(stage.presenter.picture.cues.chosen) <= set(hand.held[YOU])
        assert heard == [step for step in steps_of(place) if not isinstance(step, Others)]


@every_exercise
def test_every_wrong_move_is_explained_and_changes_nothing(place):
    stage, tutor = classroom(speed="off")
    tutor.start(place)
    for moment in walk(stage, tutor):
        game, step = stage.session.game, moment.step
        right = moves_of(step.right) if isinstance(step, Task) else ()
        reasons = set()
        for move in {*map(Play, game.cards), *map(Bid, range(14))} - {*right}:
            with pytest.raises(IllegalMoveError) as refusal:
                stage.session.make_move(move)
            reasons.add(reason := str(refusal.value))
            assert 0 < len(reason) <= LONGEST, (step, move)
            check_what_is_said(reason, game.hand)
            assert stage.session.game == game and tutor.moment == moment
        if isinstance(step, Task):
            assert {step.otherwise, *step.wrong.values()} - {""} <= reasons, "never said"
        elif not moment.ends_lesson:
            assert reasons == {READ_FIRST}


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
        stage, tutor = classroom(speed="off")
        session = stage.session
        tutor.start(place)
        *_, (_, before) = zip(range(stop + 1), walk(stage, tutor), strict=False)
        activity = stage.presenter.activity
        if upset == "watch":
            session.open_side_game(exhibition(Rules(), "0" * 64))
            stage.clock.run(10)
            session.leave_side_game()
        elif upset != "undo" or session.game.can_undo:
            getattr(session, upset)()
            assert upset != "undo" or isinstance(tutor.moment.step, Task)
        stage.clock.run()
        if upset in ("load", "watch"):
            assert (tutor.moment, stage.presenter.activity) == (before, activity)
        assert [*walk(stage, tutor)][-1].ends_lesson


def test_the_whole_course_leaves_the_match_alone_and_is_kept_in_a_backup():
    stage, tutor = classroom(at_phase("play"))
    storage = stage.session.store.backend
    before = dict(storage)
    for number in range(len(COURSE)):
        assert tutor.suggested == number
        tutor.start(Place(number))
        while not [*walk(stage, tutor)][-1].ends_lesson:
            tutor.go_on()
    assert not stage.session.game.is_lost_on_leaving
    stage.session.leave_side_game()
    assert stage.session.game == at_phase("play")
    assert storage == before | {"lessons": storage["lessons"]}

    text = backup_text(take_backup(stage.session, TODAY))
    assert '"format": 2' in text
    other, graduate = classroom()
    restore(other.session, read_backup(text.encode()))
    assert graduate.progress.finished == tuple(lesson.id for lesson in COURSE)


def test_a_lesson_begun_from_the_middle_of_another_is_drawn_at_its_first_sentence():
    stage, tutor = classroom(speed="off")
    tutor.start(Place(0))
    tutor.go_on()
    drawn = []
    stage.presenter.drawn.connect(lambda _: drawn.append(tutor.moment.step))
    tutor.start(Place(2))
    assert drawn == [steps_of(Place(2))[0]]


def test_a_reload_starts_the_open_exercise_again_unless_it_was_left():
    stage, tutor = classroom(storage={"lessons": (SAVES / "format-2-lessons.json").read_text()})
    tutor.resume()
    assert (tutor.progress.finished, tutor.moment.place) == (("tricks", "trumps"), Place(2, 1))
    stage.session.leave_side_game()
    tutor.resume()
    assert stage.session.game is None


def test_only_a_first_match_shows_what_the_hand_counts_to():
    game = at_phase("bid")
    stage = Stage(game)
    assert table_picture(stage.presenter.picture).counts_to == hand_count(Pack.STANDARD, game.cards)
    totals = Statistics().with_hand(at_phase("over"))
    stage.session.store.write("statistics", statistics_record(totals))
    stage.session.load()
    assert table_picture(stage.presenter.picture).counts_to is None


def test_the_word_on_covering_lasts_from_dotties_first_nil_to_the_players_card():
    game = find_game(
        lambda g: g.hand.turn == DOTTIE and g.hand.ask == "bid" and g.hand.table.bids[YOU]
    )
    stage = Stage(game)
    session, first_nil = stage.session, FirstNil(stage.session)
    assert not first_nil.is_due
    session.step(Bid(NIL))
    while len(session.game.cards) == 13:
        assert first_nil.is_due
        session.step(play_on(session.game).hand.moves[-1])
    assert not first_nil.is_due
    session.undo()
    assert session.game.hand.table.bids[DOTTIE] == NIL and not first_nil.is_due


@pytest.mark.parametrize("word", ["overtrick", "bag", "TRAM", "D marks the dealer", "set", "nil"])
def test_the_course_teaches_each_word_that_a_first_match_shows(word):
    told = [step.text for place in PLACES for step in steps_of(place) if isinstance(step, Tell)]
    assert any(re.search(rf"\b{word}\b", text) for text in told)
