"""Scenes on the page. Their timing is tested on a fake clock, in tests/app/test_herald.py."""

from typing import get_args

from browser import layout
from browser.covering import CALM_MS
from browser.playing import (
    activate,
    button,
    cards_shown,
    controls_for,
    hurried,
    play_hand,
    put_game,
)
from browser.staging import RECORD_CALLS, play_card, put_position
from games import at_phase, new_game
from playwright.sync_api import expect
from scenarios import (
    as_single_hand,
    bidden,
    earl_holds_every_spade,
    next_move,
    on_the_brink_of,
    positions,
)

from spades.app.features.pass_and_play.mode import PassAndPlay
from spades.app.features.pass_and_play.seating import Chair, Seating
from spades.app.pacing.scenes import Scene, SceneKind, scenes_earned
from spades.ui.browser.dom import markup
from spades.ui.features.theater.calls import ribbon
from tooling.driver import drawn

SIZES = ((360, 640), (390, 844), (844, 390), (1280, 800))

# Timers of over 100 ms never fire, and animations are put half a second in and left there.
STOP_THE_CLOCK = """
    const start = setTimeout;
    window.setTimeout = (run, wait) => (wait > 100 ? 0 : start(run, wait));
    onEveryInsertion(() => document.getAnimations().forEach((animation) => {
        animation.pause();
        animation.currentTime = 500;
    }));
"""


def first_call(page, game, **settings):
    page.evaluate("calls.length = 0")
    put_position(page, game, **settings)
    play_card(page, game)
    return page.wait_for_function("() => calls[0]").json_value()


def last_card_of_a_rout():
    *_, game = positions(earl_holds_every_spade((1, 3, 0, 1), bags=(0, 7)))
    return as_single_hand(game)


def last_summary():
    """A contract of 26 loses a match in one hand."""
    *_, game = positions(bidden(new_game(), (0, 13, 0, 13)))
    return game.after(next_move(game))


def test_each_scene_is_acted_and_then_cleared(animated_game):
    page = animated_game(script=RECORD_CALLS)
    scenes = {
        "spades drawn": ("Spades are drawn!", {"lift", "draw-sword"}),
        "nil broken": ("Dottie’s nil is broken!", {"shudder banner-2"}),
        "set": ("You and Dottie are set!", {"sink banner-0", "sink banner-2", "prop-fade"}),
        "nil made": ("Dottie’s nil is made!", {"burst"}),
    }
    for kind, (cry, moving) in scenes.items():
        call = first_call(page, on_the_brink_of(kind))
        assert call["words"].startswith(cry)
        assert moving <= set(call["moving"])

    put_game(page, last_summary(), speed="brisk")
    activate(page, "[data-action=next-hand]")
    drawn(page)
    call = page.evaluate("calls.at(-1)")
    assert call["words"].startswith("Curtain call!")
    assert {"drape", "bow"} <= set(call["moving"])
    expect(page.locator(".call, .prop")).to_have_count(0)
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_words_stay_with_speed_off_reduced_motion_or_classic(animated_game):
    page = animated_game(script=RECORD_CALLS)
    call = first_call(page, last_card_of_a_rout(), speed="off")
    assert (call["isShown"], call["phase"], call["moving"]) == (True, "summary", [])
    for news in ("All thirteen!", "Dottie’s nil is made!", "You and Dottie are set!", "Ten bags!"):
        assert news in call["words"]

    call = first_call(page, on_the_brink_of("spades drawn"), classic=True)
    assert call["isShown"]
    assert "draw-sword" not in call["moving"]

    page.emulate_media(reduced_motion="reduce")
    call = first_call(page, on_the_brink_of("nil made"))
    assert (call["isShown"], call["moving"]) == (True, [])


def test_news_from_the_middle_of_a_hand_does_not_cover_its_summary(instant_game):
    game = on_the_brink_of("spades drawn")
    # As in very quick play, every later call shares the ribbon with the first.
    no_time_passes = "const now = performance.now(); performance.now = () => now;"
    page = instant_game(game, tram=False, script=STOP_THE_CLOCK + no_time_passes)
    play_card(page, game)
    expect(page.locator(".call")).to_contain_text("Spades are drawn!")
    play_hand(page)
    assert "drawn" not in page.locator("#herald").text_content()
    expect(page.locator(".call")).to_be_visible()
    expect(page.locator(".marquee h1")).to_have_css("opacity", "0")


def test_undo_and_reload_replay_nothing(animated_game, reload):
    game, scenery = on_the_brink_of("spades drawn"), ".call, .prop, .is-lifted"
    page = animated_game(game, tram=False, script=RECORD_CALLS)
    play_card(page, game)
    activate(page, "#tool-undo")
    assert page.locator(scenery).count() == 0
    play_card(page, game)
    assert sum("drawn" in call["words"] for call in page.evaluate("calls")) == 1

    page.evaluate(f"() => {{ {STOP_THE_CLOCK} }}")
    first_call(page, on_the_brink_of("nil broken"))
    reload(page)
    drawn(page)
    assert "broken" not in page.locator("#herald").text_content()


def test_a_scene_neither_covers_the_hand_nor_takes_a_tap(animated_game, axe):
    game = on_the_brink_of("spades drawn")
    page = animated_game(game, tram=False, script=STOP_THE_CLOCK)
    play_card(page, game)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        top_of_hand = page.locator("#hand").bounding_box()["y"]
        for part in (".call", ".sentry"):
            box = page.locator(part).bounding_box()
            assert box["y"] >= 0 and box["y"] + box["height"] <= top_of_hand + 1, (part, width)
            assert box["x"] >= 0 and box["x"] + box["width"] <= width, (part, width)
            expect(page.locator(part)).to_have_css("pointer-events", "none")
    axe(page, "#herald")


SCORES_COVERED = """(ribbons) => ribbons.flatMap((ribbon) => {
    const herald = document.getElementById("herald");
    herald.innerHTML = ribbon;
    herald.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
    const a = herald.firstChild.getBoundingClientRect();
    const scores = ".side, .ledger, .total, .hand-over__sides, .score-sheet";
    return [...document.querySelectorAll(scores)].filter((score) => {
        const b = score.getBoundingClientRect();
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    }).map((score) => `${herald.textContent} covers ${score.className}`);
})"""


def test_the_herald_never_covers_the_scores(instant_game):
    rout = last_card_of_a_rout()
    ended = rout.after(next_move(rout))
    ribbons = [markup(ribbon([Scene(kind, (1, 3))], ended)) for kind in get_args(SceneKind)]
    everything_at_once = markup(ribbon(list(scenes_earned(rout, ended)), ended))
    playing = on_the_brink_of("nil broken")
    people = Seating(tuple(Chair(True, "you", name) for name in "ABCD"), "easy").roster()
    screens = {
        "play": playing,
        "note": playing,
        "bid": at_phase("bid"),
        "cutthroat": at_phase("play", cutthroat=True),
        "hand-over": playing._replace(roster=people, mode=PassAndPlay()),
        "summary": at_phase("summary"),
        "over": at_phase("over", target=300),
    }
    page, faults = instant_game(), []
    for name, game in screens.items():
        put_position(page, game)
        if name == "note":
            page.keyboard.press("h")
            expect(page.locator("#prompt .note--hint")).to_be_visible()
        for width, height in layout.SIZES:
            page.set_viewport_size({"width": width, "height": height})
            covered = page.evaluate(SCORES_COVERED, [*ribbons, everything_at_once])
            faults += [f"{name} {width}x{height}: {fault}" for fault in covered]
    assert not faults, "\n".join(faults)


def test_intermission_freezes_a_scene(animated_game):
    game = on_the_brink_of("spades drawn")
    page = animated_game(game, tram=False, cover_fullscreen=False, script=hurried(100))
    page.evaluate(
        "controls => controls.forEach((control) => document.querySelector(control).click())",
        [*controls_for(next_move(game)), "#tool-intermission"],
    )
    expect(page.locator(".sentry__sword")).to_have_css("animation-play-state", "paused")
    page.wait_for_timeout(CALM_MS)
    expect(page.locator(".call")).to_contain_text("Spades are drawn!")
    activate(page, "#intermission > button")
    expect(page.locator(".sentry")).to_have_count(0)


def test_classic_swaps_the_portraits_and_is_remembered(instant_game, reload):
    page = instant_game(at_phase("bid"))
    faces = page.locator(".seat .portrait:visible, #hand .card img:visible")
    dressed = 4 + sum(card[0] in "JQK" for card in cards_shown(page))
    assert dressed > 4
    expect(faces).to_have_count(dressed)  # A court has no height until its picture has loaded.
    button(page, "Classic").click()
    expect(faces).to_have_count(0)
    reload(page)
    expect(button(page, "Classic")).to_have_attribute("aria-pressed", "true")
    expect(faces).to_have_count(0)
    button(page, "Classic").click()
    expect(faces).to_have_count(dressed)
