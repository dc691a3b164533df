"""What the review and Against par say while their work is unfinished."""

from htpy import fragment
from reviews import nil_with_the_ace_of_spades
from spades.ui.features.records import statistics

from spades.app.features.review.study import Study
from spades.ui.features.review import findings


def test_early_verdicts_are_not_given_as_final():
    game = nil_with_the_ace_of_spades()
    study = Study(game.hand, game.levels)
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
