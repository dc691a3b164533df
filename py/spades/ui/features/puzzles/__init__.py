"""Puzzles and Your mistakes: the sheets to choose from, and the question at the table."""

from collections.abc import Callable

from htpy import Node

from spades.app.features.puzzles.library import LIBRARY_FILE, read_library
from spades.app.features.puzzles.solver import Attempt, Selection, Solver
from spades.app.features.puzzles.themes import THEMES
from spades.app.kinds import PLAY_OUT
from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.engine.errors import SpadesError
from spades.ui.browser.dom import by_id, focus
from spades.ui.browser.element import Element
from spades.ui.core.coach import Speech
from spades.ui.core.dates import local_date
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.site_files import SiteFile
from spades.ui.core.widgets import plain_button, primary_button
from spades.ui.features.puzzles import contents, wording
from spades.ui.features.puzzles.cards_played import cards_played


class Puzzles:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._solver = Solver(page.session, page.presenter, local_date)
        self._file = SiteFile(LIBRARY_FILE, page.sheets)
        self._shown: Attempt | None = None
        self._browsing = Selection()

    def open(self, control: Element) -> None:
        """All of them, or the theme that the control names."""
        theme = control.getAttribute("data-theme")
        selection = Selection(theme if theme in THEMES else None)
        self._file.request()

        def body() -> Node:
            self._solver.library = self._solver.library or read_library(self._file.text)
            self._browsing = selection
            return contents.listing(self._solver, selection)

        def buttons() -> Node:
            return bool(self._file.text) and primary_button("Solve a puzzle", "puzzles-start")

        title = THEMES[selection.theme].title if selection.theme else "Puzzles"
        is_wide = selection.theme is None
        self._page.sheets.open(Sheet(title, lambda: self._file.shown(body), buttons, is_wide))

    def start(self, control: Element) -> None:
        grade = control.getAttribute("data-value")
        selection = self._browsing._replace(difficulty=int(grade) if grade else None)
        self._at_the_table(lambda: self._solver.open_next(selection))

    def start_mistakes(self) -> None:
        if not (due := self._solver.due_mistakes()):
            self._page.sheets.refresh()
            return
        try:
            self._at_the_table(lambda: self._solver.open_mistake(due[0]))
        except SpadesError as error:
            self._page.notices.show("puzzle", f"That mistake can’t be set on the table. {error}")

    def go_on(self, control: Element) -> None:
        if (last := self._solver.last_attempt) and last.selection is not None:
            self._solver.open_next(last.selection)
        elif self._solver.due_mistakes():
            self.start_mistakes()
        else:
            self.open(control)

    def play_out(self) -> None:
        if attempt := self._solver.attempt:
            self._solver.play_out(wording.caption(attempt))

    def show_cards_played(self) -> None:
        if game := self._page.game:
            view = game.hand.view(YOU)
            self._page.sheets.open(Sheet("Cards played", lambda: cards_played(view), is_wide=True))

    def drawn(self, _: Picture) -> None:
        if (attempt := self._solver.attempt) != self._shown:
            self._shown = attempt
            self._page.coach.show("puzzle", attempt and self._speech(attempt))
            if attempt:
                self._move_focus(attempt)

    def after_play_out(self, game: Game) -> Node:
        return game.kind == PLAY_OUT and contents.after_play_out(self._onward_button())

    def _move_focus(self, attempt: Attempt) -> None:
        """Closing the sheet has left it on the Menu."""
        onward = "#coach button" if attempt.answer else "#hand .is-legal, [data-autofocus]"
        target = by_id("stage").querySelector(onward)
        if target and (attempt.answer or self._page.is_using_keys):
            focus(target)

    def _at_the_table(self, open_puzzle: Callable[[], None]) -> None:
        self._page.sheets.close()
        open_puzzle()

    def _speech(self, attempt: Attempt) -> Speech:
        if attempt.answer is None:
            return Speech(wording.question(attempt), *wording.heading(attempt))
        is_right = attempt.puzzle.is_right(attempt.answer)
        buttons = [self._onward_button(), plain_button("Play it out", "puzzle-play-out")]
        return Speech(wording.verdict(attempt), "", "", buttons, is_correction=not is_right)

    def _onward_button(self) -> Node:
        last = self._solver.last_attempt
        assert last is not None
        others = [due for due in self._solver.due_mistakes() if due.id != last.source.id]
        has_next = last.selection is not None or others
        name = "Next puzzle" if has_next else "More puzzles"
        return plain_button(name, "puzzle-next", strong=True, data_value=last.source.id)


def install(page: Page) -> None:
    puzzles = Puzzles(page)
    page.drawn.connect(puzzles.drawn)
    page.summary_extras.append(puzzles.after_play_out)
    page.actions |= {
        "puzzles": puzzles.open,
        "puzzles-start": puzzles.start,
        "puzzles-mistakes": lambda _: puzzles.start_mistakes(),
        "puzzle-next": puzzles.go_on,
        "puzzle-play-out": lambda _: puzzles.play_out(),
        "cards-played": lambda _: puzzles.show_cards_played(),
    }
