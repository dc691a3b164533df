"""Draws the picture that the presenter gives it. It decides nothing, and remembers nothing."""

from spades.app.pacing.picture import Picture
from spades.app.pacing.table_picture import table_picture
from spades.app.pacing.tempo import TEMPOS
from spades.app.play.settings import Settings
from spades.ui.browser.dom import by_id, document, focus, paint, root, set_attributes
from spades.ui.core.memo import when_changed
from spades.ui.core.page import Page
from spades.ui.screens import first_screen, table, toolbar
from spades.ui.screens.result import draw_result
from spades.ui.screens.summary import ledgers, summary_screen


def draw(page: Page, picture: Picture, last: Picture) -> None:
    game, screen, layout = picture.game, picture.screen, picture.layout
    if picture.settings != last.settings or not last.layout:
        _apply_settings(picture.settings)
    if picture.part is not None:
        _mark_phase(layout, "wait", True)  # the controls are out of date meanwhile
    if picture.part == "nothing":
        return
    _mark_stage(layout, screen, game and game.mode.id)
    if game is None:
        first_screen.draw(page)
    elif own_screen := page.own_screen(game, screen):
        paint(by_id("screen"), own_screen)
    elif screen == "table":
        table.draw(table_picture(picture, page.bid_note), picture.part)
        if game.hand.is_over and picture.activity == "collecting":
            ledgers(game.hand, game.roster)  # built now and kept, to lighten the summary's drawing
    elif screen == "summary":
        paint(by_id("screen"), summary_screen(page, game))
    else:
        draw_result(page, game)
    if picture.part in (None, "scoreboard"):
        toolbar.draw(picture)
    if picture.part is None:
        _mark_phase(layout, picture.phase, False)
        if last.layout and picture.phase != "wait":
            _rescue_focus(page, is_new_phase=picture.phase != last.phase or last.part is not None)


def _apply_settings(settings: Settings) -> None:
    looks = {
        "data-look": "classic" if settings.classic else "company",
        "data-suits": "four" if settings.four_color else "two",
        "data-cards": settings.card_size,
        "data-cloth": settings.cloth,
        "data-back": settings.card_back,
        "data-speed": settings.speed,
    }
    set_attributes(root, looks)
    for name, milliseconds in TEMPOS[settings.speed]._asdict().items():
        root.style.setProperty(f"--time-{name.replace('_', '-')}", f"{milliseconds}ms")


def _rescue_focus(page: Page, is_new_phase: bool) -> None:
    """Put the focus where the next decision is, unless the player has taken it elsewhere."""
    if page.sheets.top or page.is_covered or not page.is_using_keys:
        return
    focused = document.activeElement
    is_lost = not focused or focused.matches("body, [hidden], :disabled")
    if is_lost or (is_new_phase and focused.closest("#hand")):
        target = by_id("stage").querySelector("#hand .is-legal, [data-autofocus]")
        if target and not focused.matches(".is-legal"):
            focus(target)


@when_changed
def _mark_stage(screen: str, mode: str | None) -> None:
    stage = by_id("stage")
    stage.classList.toggle("stage--bill", screen != "table")
    set_attributes(stage, {"data-mode": mode})


@when_changed
def _mark_phase(phase: str, is_drawing: bool) -> None:
    set_attributes(by_id("stage"), {"data-phase": phase, "data-drawing": is_drawing})
