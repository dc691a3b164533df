"""Watch a hand: its Pause and Step tools, and the panel that shows all four hands."""

from spades.app.features.watch.mode import Watch, is_claimed, watched_game
from spades.app.pacing.picture import Picture
from spades.engine.shuffle import new_seed
from spades.ui.browser.dom import by_id, find_id, focus, markup
from spades.ui.core.actions import Action
from spades.ui.core.announcer import announce
from spades.ui.core.controls import Control, offer
from spades.ui.core.page import Page
from spades.ui.features.watch import panel

_WATCH, _PAUSE, _STEP = Action("watch"), Action("watch-pause"), Action("watch-step")


def _mode(picture: Picture) -> Watch | None:
    """The mode, while a watched hand is on the table."""
    mode = picture.game and picture.game.mode
    return mode if isinstance(mode, Watch) and picture.screen == "table" else None


def _pause_or_resume(picture: Picture) -> str:
    mode = _mode(picture)
    return "Resume" if mode and mode.is_paused else "Pause"


offer(
    Control("Learn", 30, _WATCH, "Watch a hand", "eye"),
    Control("toolbar", 10, _WATCH, "Watch a hand", "eye", lambda p: p.screen == "start"),
    Control("toolbar", 22, _PAUSE, _pause_or_resume, lambda p: _pause_or_resume(p).lower(), _mode),
    Control("toolbar", 24, _STEP, "Step", "step", _mode),
)


def _draw(picture: Picture) -> None:
    game, mode, shown = picture.game, _mode(picture), find_id("watch")
    if game is None or mode is None:
        if shown:
            shown.remove()
        return
    if not shown:
        by_id("hand").insertAdjacentHTML("afterend", markup(panel.frame(game.roster)))
    panel.draw(game, mode.reason(game), picture.settings)
    is_new = any(change.cause in ("deal", "open") for change in picture.news)
    if is_new or (any(change.move for change in picture.news) and not is_claimed(game)):
        announce(mode.reason(game))
    if is_new:
        focus(by_id(f"tool-{_PAUSE}"))


def install(page: Page) -> None:
    session = page.session

    def watch(_: object) -> None:
        rules = session.match.match.rules if session.match else session.lineup.rules
        page.sheets.close()
        session.open_side_game(watched_game(rules, new_seed()))

    def toggle_pause(_: object) -> None:
        if mode := _mode(page.picture):
            session.change_mode(is_paused=not mode.is_paused)

    def step(_: object) -> None:
        """Make one move and pause. After the last card, go on to the summary."""
        if _mode(page.picture):
            session.change_mode(is_paused=True)
            page.presenter.step()

    # Connected late, so that a screen reader hears of a card before the reason for it.
    page.started.connect(lambda: page.drawn.connect(_draw))
    page.handle({_WATCH: watch, _PAUSE: toggle_pause, _STEP: step})
