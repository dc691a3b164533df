import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.app.features.intermission.panic import CoverState, KeyPress, is_panic

HERE, FAR = (300, 600), (20, 600)
PRESSES = {
    "key": CoverState.panic_key,
    "esc": CoverState.escape,
    "exit": CoverState.left_full_screen,
    "button": lambda state, now: state.cover_button(now, HERE),
    "resume": lambda state, now: state.resume_button(now, FAR),
    "retap": lambda state, now: state.resume_button(now, HERE),
}


@pytest.mark.parametrize(
    ("presses", "covered"),
    [
        ("key@0", True),
        ("key@0 key@399", True),
        ("key@0 key@400", False),
        ("key@0 key@300 key@600 key@900", True),
        ("key@0 key@300 key@700", False),
        ("key@0 key@400 key@410", True),
        ("esc@0", False),
        ("esc@0 esc@500", True),
        ("esc@0 esc@501", False),
        ("esc@0 esc@501 esc@900", True),
        ("esc@0 esc@100 esc@200 esc@300 esc@400 esc@500 esc@600", True),
        ("key@0 esc@1000", True),
        ("key@0 esc@1000 esc@1200", False),
        ("key@0 esc@1000 esc@1200 esc@1300", False),
        ("esc@0 key@10 esc@450", True),
        ("key@0 exit@1000", True),
        ("key@0 exit@1000 esc@1300", False),
        ("key@0 exit@1000 esc@1600", True),
        ("key@0 esc@1000 exit@1050", True),
        ("key@0 exit@1000 esc@990", True),
        ("button@0 button@1000", True),
        ("button@0 key@100", True),
        ("button@0 retap@200", True),
        ("button@0 retap@400", False),
        ("button@0 resume@200", False),
        ("resume@0", False),
    ],
)
def test_presses(presses, covered):
    state = CoverState()
    for press in presses.split():
        name, now = press.split("@")
        before = state.covered
        changed = PRESSES[name](state, int(now))
        assert bool(changed) == (state.covered != before)
    assert state.covered == covered


def test_a_cover_raised_while_loading_keeps_its_guard():
    assert not CoverState(covered_at=1000).panic_key(1200)
    assert CoverState(covered_at=1000).panic_key(1400)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["key", "esc", "retap"]), st.integers(0, 399))))
def test_no_flurry_of_presses_uncovers(flurry):
    state = CoverState()
    state.cover_button(0, HERE)
    now = 0
    for name, gap in flurry:
        now += gap
        PRESSES[name](state, now)
        assert state.covered


@pytest.mark.parametrize(
    ("press", "panic_key", "covers", "uncovers"),
    [
        (KeyPress("`", "Backquote"), "`", True, True),
        (KeyPress("Dead", "Backquote"), "`", True, True),
        (KeyPress("²", "Backquote"), "`", True, True),
        (KeyPress("`", ""), "`", True, True),
        (KeyPress("~", "Backquote", shift=True), "`", True, False),
        (KeyPress("`", "Backquote", meta=True), "`", False, False),
        (KeyPress("`", "Backquote", ctrl=True), "`", False, False),
        (KeyPress("Dead", "Equal"), "`", False, False),
        (KeyPress("<", "IntlBackslash"), "`", False, False),
        (KeyPress("`", "Backquote"), "F2", False, False),
        (KeyPress("F2", "F2"), "F2", True, True),
        (KeyPress("#", "Backslash"), "\\", True, True),
        (KeyPress("\\", "Minus", ctrl=True, alt=True), "\\", True, True),
    ],
)
def test_panic_key_on_any_layout(press, panic_key, covers, uncovers):
    assert is_panic(press, panic_key, covered=False) == covers
    assert is_panic(press, panic_key, covered=True) == uncovers


def test_the_key_left_of_1_on_a_european_mac():
    assert is_panic(KeyPress("§", "IntlBackslash"), "`", covered=False, mac=True)
