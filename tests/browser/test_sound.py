"""The page's real sounds, rendered offline and measured."""

from browser.playing import activate, button, put_game
from browser.staging import play_card, put_position
from games import at_phase, saved
from playwright.sync_api import expect
from scenarios import on_the_brink_of

# The page gets an offline context, whose clock the test sets by hand.
OFFLINE_AUDIO = """
window.now = 0;
navigator.audioSession = { type: "auto" };
window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 44100 * 16, 44100); window.audio = this; }
    get currentTime() { return now; }
    resume() {}
    suspend() {}
};
// The peak, and the seconds from the first audible sample to the last, in each of these spans.
window.measure = async (spans) => {
    const samples = (await audio.startRendering()).getChannelData(0);
    return spans.map(([from, to]) => {
        const levels = samples.slice(from * 44100, to * 44100).map(Math.abs);
        const isHeard = (level) => level > 0.002;
        const length = (levels.findLastIndex(isHeard) - levels.findIndex(isHeard)) / 44100;
        return { peak: levels.reduce((a, b) => Math.max(a, b)), length };
    });
};
"""
# The other seats never move, and a finished trick stays until the test runs the skipped timers.
NO_LONG_TIMERS = """() => {
    const start = setTimeout;
    window.skipped = [];
    window.setTimeout = (run, wait) => (wait > 100 ? skipped.push(run) && 0 : start(run, wait));
}"""


def test_the_sounds_are_quiet_and_short(open_game):
    page = open_game(query="", script=OFFLINE_AUDIO, storage=saved(at_phase("summary")))
    page.evaluate(NO_LONG_TIMERS)
    button(page, "Sound").click()
    page.evaluate("now = 2")
    activate(page, "[data-action=next-hand]")

    for start, kind in ((4, "nil broken"), (8, "nil made")):
        put_position(page, on_the_brink_of(kind))
        page.evaluate(f"now = {start}")
        play_card(page, on_the_brink_of(kind))
        if kind == "nil broken":
            page.evaluate("now = 6; new Set(skipped).forEach((run) => run())")

    spans = {"shuffle": (2, 4), "card": (4, 6), "trick": (6, 8), "fanfare": (8.35, 12)}
    lengths = {"shuffle": (0.4, 1), "card": (0.02, 0.15), "trick": (0.1, 0.4), "fanfare": (1, 2.5)}
    heard = page.evaluate("spans => measure(spans)", list(spans.values()))
    for (name, (shortest, longest)), sound in zip(lengths.items(), heard, strict=True):
        assert 0.03 < sound["peak"] < 0.25, name
        assert shortest < sound["length"] < longest, name


def test_every_visit_starts_silent_and_one_press_stops_a_fanfare(open_game, reload):
    game = on_the_brink_of("nil made")
    page = open_game(script=OFFLINE_AUDIO, storage=saved(at_phase("bid")))
    sound = button(page, "Sound")
    sound.click()
    expect(sound).to_have_attribute("aria-pressed", "true")
    expect(sound.locator("use")).to_have_attribute("href", "#sound")
    assert page.evaluate("navigator.audioSession.type") == "playback"
    put_position(page, game)
    play_card(page, game)
    sound.click()
    assert page.evaluate("navigator.audioSession.type") == "auto"
    page.evaluate("now = 3")
    sound.click()
    fanfare, afterwards = page.evaluate("measure([[0, 3], [3, 4]])")
    assert fanfare["peak"] == 0
    assert afterwards["peak"] > 0.03

    reload(page)
    expect(sound).to_have_attribute("aria-pressed", "false")
    expect(sound.locator("use")).to_have_attribute("href", "#muted")
    put_position(page, game)
    play_card(page, game)
    assert page.evaluate("'audio' in window") is False


def test_intermission_stops_a_fanfare(open_game):
    game = on_the_brink_of("nil made")
    # A real context this time, to show that the browser accepts all of it.
    script = """window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };"""
    page = open_game(script=script)
    put_game(page, at_phase("bid"), cover_fullscreen=False)
    button(page, "Sound").click()
    page.wait_for_function("() => audio.state === 'running'")
    put_position(page, game, cover_fullscreen=False)
    play_card(page, game)
    activate(page, "#tool-intermission")
    page.wait_for_function("() => audio.state === 'suspended'")
