"""The page as the build writes it: the first screen, and the empty frames that Python fills."""

from pathlib import Path

from htpy import dialog, div, main, svg
from markupsafe import Markup

import spades.ui.main  # noqa: F401 (importing the features declares their controls)
from spades.app.play.lineup import Lineup
from spades.ui.browser.dom import markup
from spades.ui.core.sheets import sheet_frame
from spades.ui.screens.first_screen import start_screen
from spades.ui.screens.toolbar import toolbar


def body() -> str:
    sprite = (Path(__file__).parent / "screens/symbols.svg").read_text(encoding="utf-8")
    symbols = Markup(sprite[sprite.index("<symbol") : sprite.rindex("</svg>")])
    return markup(
        [
            svg(".symbols", aria_hidden="true")[symbols],
            main("#stage.stage.stage--bill", data_phase="start")[
                div("#screen")[start_screen(Lineup())], toolbar()
            ],
            dialog("#sheet.sheet.playbill", aria_labelledby="sheet-title")[sheet_frame()],
            div("#notices.notices", role="status"),
            div("#announcer.unseen", role="log", aria_live="polite"),
        ]
    )
