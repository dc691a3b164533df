"""Putting a scene on the page, and recording what is too brief to wait for."""

from browser.playing import PREFIX, activate, controls_for, put_game
from scenarios import next_move

from spades.app.game import game_record
from spades.app.store import wrap

# Every call that the Herald makes, with what was moving on the stage as he made it.
RECORD_CALLS = """
window.calls = [];
new MutationObserver((changes) => {
    for (const call of changes.flatMap((change) => [...change.addedNodes])) {
        if (!call.matches?.(".call")) continue;
        calls.push({
            words: call.textContent,
            isShown: call.querySelector("b").getClientRects().length > 0,
            phase: document.querySelector("main").dataset.phase,
            moving: document.getAnimations().map(({ animationName, effect }) =>
                animationName + (effect.target.id ? ` ${effect.target.id}` : "")),
        });
    }
}).observe(document, { childList: true, subtree: true });
"""


def put_position(page, game, **settings):
    """Put a match or a single hand on the table. TRAM is off, so that it stays there."""
    put_game(page, game if game.kind.id == "match" else None, tram=False, **settings)
    if game.kind.id != "match":
        page.evaluate(
            """([key, text]) => {
                localStorage[key] = text;
                dispatchEvent(new StorageEvent("storage"));
            }""",
            [f"{PREFIX}asides", wrap([game_record(game)])],
        )


def play_card(page, game):
    activate(page, controls_for(next_move(game))[0])
    wait_for_the_scene(page)


def wait_for_the_scene(page):
    """It comes a frame after the table has been drawn."""
    page.evaluate(
        """async () => {
            const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
            do await frame();
            while (document.querySelector("[data-drawing]"));
            await frame();
            await frame();
        }"""
    )
