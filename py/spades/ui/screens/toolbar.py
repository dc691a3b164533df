"""The toolbar. Its buttons are only ever shown or hidden, never redrawn, so no tap is lost."""

from htpy import Node, button, nav

from spades.app.pacing.picture import Picture
from spades.ui.browser.dom import by_id, set_attributes
from spades.ui.core.memo import when_changed
from spades.ui.core.widgets import icon

# The action, the name, the icon, and the screens that have it. A question is a puzzle's table.
_TOOLS = (
    ("menu", "Menu", "menu", "start table question summary over"),
    ("watch", "Watch a hand", "eye", "start"),
    ("undo", "Undo", "undo", "table summary"),
    ("hint", "Hint", "hint", "table"),
    ("cards-played", "Played", "eye", "question"),
    ("close-aside", "Leave", "back", "question"),
    ("classic", "Classic", "classic", "table question summary over"),
    ("sound", "Sound", "muted", "table question summary over"),
    ("intermission", "Intermission", "curtain", "start table question summary over"),
)
_TOGGLES = ("classic", "sound")


def toolbar() -> Node:
    return nav(".toolbar", aria_label="Table")[
        (
            button(
                ".tool",
                id=f"tool-{action}",
                data_action=action,
                hidden="start" not in screens,
                aria_pressed=action in _TOGGLES and "false",
            )[icon(symbol), name]
            for action, name, symbol, screens in _TOOLS
        )
    ]


def draw(picture: Picture) -> None:
    game = picture.game
    can_undo, is_watching = bool(game and game.can_undo), bool(game and game.is_watched)
    screen = "question" if game and game.kind.takes_one_move else picture.screen
    _set_tools(picture.layout, screen, can_undo, is_watching, picture.settings.classic)


@when_changed
def _set_tools(screen: str, can_undo: bool, is_watching: bool, is_classic: bool) -> None:
    for action, _, _, screens in _TOOLS:
        by_id(f"tool-{action}").hidden = screen not in screens
    by_id("tool-undo").disabled = not can_undo
    by_id("tool-hint").disabled = is_watching
    set_attributes(by_id("tool-classic"), {"aria-pressed": str(is_classic).lower()})
