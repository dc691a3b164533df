"""Puzzles and Your mistakes: the sheets to choose from, and the question at the table."""

from htpy import Node, div, p

from spades.app.features.puzzles.library import LIBRARY_FILE, Selection, read_library
from spades.app.features.puzzles.modes import Attempt, PlayOut, Solving, attempt_in, play_out_game
from spades.app.features.puzzles.series import PuzzleSeries
from spades.app.features.puzzles.themes import THEMES
from spades.app.pacing.picture import Picture
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import by_id, focus
from spades.ui.browser.element import Element
from spades.ui.core.actions import PUZZLES, Action
from spades.ui.core.coach import Speech
from spades.ui.core.controls import Control, offer
from spades.ui.core.dates import local_date
from spades.ui.core.page import Page, Section
from spades.ui.core.site_files import SiteFile
from spades.ui.core.widgets import plain_button, primary_button
from spades.ui.features.puzzles import contents, wording

_NEXT, _PLAY_OUT = Action("puzzle-next"), Action("puzzle-play-out")

offer(Control("Learn", 20, PUZZLES, "Puzzles", "hint"))


class Puzzles:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._series = PuzzleSeries(page.session, local_date)
        self._file = SiteFile(LIBRARY_FILE, page.sheets)
        self._shown: Attempt | None = None
        self._browsing = Selection()

    def open(self, control: Element) -> None:
        """Open the sheet of all puzzles, or of the theme that the control names."""
        theme = control.getAttribute("data-theme")
        selection = Selection(theme if theme in THEMES else None)

        def body() -> Node:
            self._series.library = self._series.library or read_library(self._file.text)
            self._browsing = selection
            return contents.listing(self._series, selection)

        title = THEMES[selection.theme] if selection.theme else "Puzzles"
        start = primary_button("Solve a puzzle", contents.START)
        self._file.open(title, body, start, is_wide=selection.theme is None)

    def start(self, control: Element) -> None:
        grade = control.getAttribute("data-value")
        selection = self._browsing._replace(difficulty=int(grade) if grade else None)
        self._page.sheets.close()
        self._series.open_next(selection)

    def start_mistakes(self) -> None:
        if not (due := self._series.due_mistakes()):
            self._page.sheets.refresh()
            return
        self._page.sheets.close()
        try:
            self._series.open_mistake(due[0])
        except SpadesError as error:
            self._page.notices.show("puzzle", f"That mistake can’t be set on the table. {error}")

    def go_on(self, control: Element) -> None:
        """Go on to the next puzzle, from an answered one or from its play-out."""
        mode = self._page.game and self._page.game.mode
        if isinstance(mode, Solving | PlayOut) and mode.attempt.selection is not None:
            self._series.open_next(mode.attempt.selection)
        elif self._series.due_mistakes():
            self.start_mistakes()
        else:
            self.open(control)

    def play_out(self) -> None:
        if (attempt := attempt_in(self._page.game)) and attempt.answer:
            self._page.session.open_side_game(play_out_game(attempt, wording.caption(attempt)))

    def drawn(self, picture: Picture) -> None:
        if (attempt := attempt_in(picture.game)) != self._shown:
            self._shown = attempt
            self._page.coach.show("puzzle", attempt and self._speech(attempt))
            if attempt:
                self._move_focus(attempt)

    def after_play_out(self) -> Node:
        if (game := self._page.game) and isinstance(game.mode, PlayOut):
            note = p["That is how the best move plays out on this deal."]
            return div(".puzzle-onward")[note, self._onward_button(game.mode.attempt)]
        return None

    def _move_focus(self, attempt: Attempt) -> None:
        """Move the focus to the puzzle, since closing the sheet has left it on the Menu."""
        onward = "#coach button" if attempt.answer else "#hand .is-legal, [data-autofocus]"
        target = by_id("stage").querySelector(onward)
        if target and (attempt.answer or self._page.is_using_keys):
            focus(target)

    def _speech(self, attempt: Attempt) -> Speech:
        if attempt.answer is None:
            return Speech(wording.question(attempt), *wording.heading(attempt))
        is_right = attempt.puzzle.is_right(attempt.answer)
        buttons = [self._onward_button(attempt), plain_button("Play it out", _PLAY_OUT)]
        return Speech(wording.verdict(attempt), "", "", buttons, is_correction=not is_right)

    def _onward_button(self, last: Attempt) -> Node:
        others = [due for due in self._series.due_mistakes() if due.id != last.source.id]
        has_next = last.selection is not None or others
        name = "Next puzzle" if has_next else "More puzzles"
        return plain_button(name, _NEXT, strong=True, data_value=last.source.id)


def install(page: Page) -> None:
    puzzles = Puzzles(page)
    page.drawn.connect(puzzles.drawn)
    page.add(Section("summary", 70, puzzles.after_play_out))
    page.handle(
        {
            PUZZLES: puzzles.open,
            contents.START: puzzles.start,
            contents.START_MISTAKES: lambda _: puzzles.start_mistakes(),
            _NEXT: puzzles.go_on,
            _PLAY_OUT: lambda _: puzzles.play_out(),
        }
    )
