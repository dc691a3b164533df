"""What the review says: while its work is unfinished, and of a hand between people."""

import re

from htpy import fragment
from reviews import ROSTER, SHARED, UNCOVERED_AT, nil_with_the_ace_of_spades, uncovered_nil

from spades.app.features.review.seating import addressing_viewer
from spades.app.features.review.study import Study
from spades.app.features.review.walk import Walk
from spades.app.features.watch.mode import watched_roster
from spades.ui.features.review import caption, findings, frame, review_button
from spades.ui.features.statistics import sheet as statistics


def test_early_verdicts_are_not_given_as_final():
    game = nil_with_the_ace_of_spades()
    study = Study(game.hand, game.roster)
    while not study.is_priced:
        next(study.work)
    nil, unsure = min(study.faults), study.provisional
    assert nil in unsure
    assert findings.headline(study, False).endswith(" so far.")
    assert "so far" in str(findings.verdict_line(study, nil))
    assert f"Still pricing {len(unsure)} choice" in findings.agreement(study)
    sound = len(study.pricings) - len({*unsure, *study.faults})
    assert ("No clear loss" in findings.agreement(study)) == bool(sound)
    while nil in study.provisional:
        list(study.add_deals(nil))
    assert "so far" not in str(findings.verdict_line(study, nil))


def test_against_par_says_when_par_is_still_being_worked_out():
    assert "worked out for 2 hands" in str(fragment[statistics._par((), 2)])
    assert "No hands" not in str(fragment[statistics._par((), 2)])
    assert "No hands" in str(fragment[statistics._par((), 0)])


def test_a_hand_between_people_names_them_and_speaks_to_the_one_reviewed():
    study = Study(uncovered_nil(), addressing_viewer(SHARED))
    while not study.is_priced:
        next(study.work)
    walk, parts = Walk(study), [frame.body(study.roster), findings.against_par(study)]
    for step in range(len(study.positions)):
        walk.show(step)
        parts += [caption.move_line(walk), caption.why(walk), caption.comment(walk)]
    parts.append(findings.mistake(study, UNCOVERED_AT))
    html = str(fragment[parts])
    assert not re.search(r"Earl|Dottie|\b(she|her)\b", html)
    for words in (
        "<bdi>Ana</bdi> &amp; <bdi>Cy</bdi>",
        "Your hand",
        "Ben leads",
        "You play",
        "Cy’s nil holds in",
    ):
        assert words in html
    assert re.findall(r"Why (\w+)’s card", html) == ["Frank"]


def test_a_replay_speaks_of_its_player_by_name_and_offers_no_reasons():
    walk = Walk(Study(uncovered_nil(), SHARED))
    walk.show(UNCOVERED_AT + 1)
    html = str(fragment[frame.replay_body(SHARED), caption.move_line(walk)])
    assert "Ana’s hand" in html and "Ana plays" in html
    assert "You" not in html and "Why" not in html


def test_review_is_offered_where_one_person_plays():
    game = nil_with_the_ace_of_spades()
    rosters = ROSTER, SHARED, watched_roster(game.hand.rules)
    assert [bool(review_button(game._replace(roster=r))) for r in rosters] == [True, False, False]
