"""Putting a scene on the page, and recording what is too brief to wait for."""

from browser.playing import activate, controls_for, put_game
from scenarios import next_move

from tooling.driver import drawn

# Every call that the Herald makes, with what was moving on the stage as he made it.
RECORD_CALLS = """
window.calls = [];
onEveryInsertion((changes) => {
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
});
"""


def put_position(page, game, **settings):
    """Put a match or a single hand on the table. TRAM is off, so that it stays there."""
    put_game(page, game, tram=False, **settings)


def play_card(page, game):
    """A last card may have played itself already."""
    if len(game.cards) > 1:
        activate(page, controls_for(next_move(game))[0])
    else:
        page.evaluate("document.querySelector('#hand [data-card]')?.click()")
    drawn(page)
