"""The panel between the cloth and the player's cards, where Dottie says one thing at a time."""

import re
from itertools import cycle
from typing import NamedTuple

from htpy import Node, b, div, p, section, small, span

from spades.app.pacing.picture import Picture
from spades.app.pacing.presenter import Presenter
from spades.engine.cards import SUIT_NAMES, SUIT_SYMBOLS
from spades.ui.browser.dom import by_id, document, find_id, focus, paint, set_attributes
from spades.ui.core.announcer import announce
from spades.ui.core.widgets import portrait

_NAMED_SIGN = re.compile(rf"((?:(?:spade|heart|diamond|club)s? )?[{SUIT_SYMBOLS}])")


class Speech(NamedTuple):
    text: str
    title: str = ""
    note: str = ""  # beside the title, such as "2 of 6"
    buttons: Node = None  # `plain_button`s. The first takes the focus
    is_correction: bool = False


def frame() -> Node:
    return section("#coach.coach", aria_label="Coach", hidden=True)


class Coach:
    """Each feature can have one speech, and the latest is shown while the table is."""

    def __init__(self, presenter: Presenter) -> None:
        self._speeches: dict[str, Speech] = {}
        self._said = ""
        self._layout = 0
        self._presenter = presenter
        presenter.drawn.connect(self._drawn)

    def show(self, key: str, speech: Speech | None) -> None:
        """Show a speech and read it out, or with None take this key's down."""
        if speech != self._speeches.get(key):  # saying it again must not talk over another
            self._speeches.pop(key, None)
            self._speeches |= {key: speech} if speech else {}
            self._draw()

    def take_focus(self) -> None:
        """Move the focus here, even from the toolbar, where a closing sheet may have left it."""
        document.activeElement.blur()
        if find_id("coach"):
            _hand_on_focus()

    def _drawn(self, picture: Picture) -> None:
        if picture.layout != self._layout:
            self._layout = picture.layout
            self._draw()

    def _draw(self) -> None:
        if not (panel := find_id("coach")):
            return
        speech = next(reversed(self._speeches.values()), None)
        focused = document.activeElement
        is_following = bool(focused.matches("body, #coach *, #hand *, #prompt *"))
        classes = "coach" + " coach--correction" * bool(speech and speech.is_correction)
        set_attributes(panel, {"hidden": speech is None, "class": classes})
        if paint(panel, speech and speech_content(speech)) and is_following:
            _hand_on_focus()
        text = speech.text if speech else ""
        # `Page.say` has read out its own message.
        if text not in ("", self._said, self._presenter.picture.cues.message):
            announce(text)
        self._said = text


def speech_content(speech: Speech) -> Node:
    heading = speech.title and p(".coach__title")[b[speech.title], " ", small[speech.note]]
    return [
        portrait("dottie"),
        div(".coach__words")[heading, p(".coach__text")[_with_suits(speech.text)]],
        bool(speech.buttons) and div(".coach__buttons")[speech.buttons],
    ]


def _with_suits(text: str) -> Node:
    """A suit's sign has the color that it has on the cards, and stays beside its name."""
    return [
        span(class_=["coach__suit", SUIT_NAMES[SUIT_SYMBOLS.index(part[-1])]])[part]
        if odd
        else part
        for odd, part in zip(cycle((False, True)), _NAMED_SIGN.split(text))
    ]


def _hand_on_focus() -> None:
    """Focus the panel's first button, or the player's decision if the panel has no buttons."""
    onward = by_id("coach").querySelector("button")
    if not onward and document.activeElement.matches("body"):
        onward = by_id("stage").querySelector("#hand .is-legal, [data-autofocus]")
    if onward:
        focus(onward)
