from puzzles import SAMPLES, TRUMP_HER

from spades.app.features.puzzles.library import library_text, read_library
from spades.engine.moves import parse_move
from tooling.puzzles.finding import find, repriced
from tooling.puzzles.mining import Mine
from tooling.puzzles.proof import STYLES, proven, upheld

POSITION = TRUMP_HER.mined().puzzle().position
TRUMP, FOUR, SEVEN = map(parse_move, ("TS", "4C", "7C"))


def test_a_plain_winner_is_found_with_its_theme():
    entry = find(POSITION, TRUMP, lambda _: True)
    puzzle = entry.mined().puzzle()
    assert (entry.theme, puzzle.position, puzzle.best) == ("covering", POSITION, TRUMP)


def test_a_move_is_not_proven_against_a_better_one_or_a_near_tie():
    for levels in STYLES:
        assert proven(POSITION.view(0), FOUR, [TRUMP], levels) is None
        assert proven(POSITION.view(0), FOUR, [SEVEN], levels) is None


def test_repricing_keeps_the_id_and_drops_what_no_longer_holds():
    assert repriced(TRUMP_HER).id == TRUMP_HER.id
    for levels in STYLES:
        assert upheld(POSITION.view(0), FOUR, [TRUMP], levels) is None
        assert upheld(POSITION.view(0), FOUR, [SEVEN], levels) is None


def test_a_nil_with_the_little_joker_is_not_sensible():
    (entry,) = read_library(
        "jokers 0 j,0,135,151,34,5700XYUWzxwvspryLDGKJcHFtqogVdZTNRAhkSamQePblCIifEBjOunM"
        " ab,210,0,n0r,100,0"
    )
    assert repriced(entry) is None


def test_a_run_takes_up_its_log(tmp_path):
    log = tmp_path / "finds.txt"
    log.write_text(f"12 {library_text(SAMPLES[:1])}", encoding="utf-8")
    mine = Mine(log)
    assert (mine.hands, [entry.id for entry in mine.finds]) == (12, [TRUMP_HER.id])
