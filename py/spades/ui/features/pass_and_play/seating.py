"""The sheet where people give their names and choose their seats."""

from htpy import Node, b, bdi, button, div, form, h3, input, p, small

from spades.app.features.pass_and_play.mode import new_game, unfinished_game
from spades.app.features.pass_and_play.seating import SEATING, Seating
from spades.app.play.faces import PEOPLE_FACES
from spades.app.play.tables.names import table_name
from spades.app.play.tables.saved import SavedTables
from spades.bots import LEVELS
from spades.engine.errors import SpadesError
from spades.engine.rules import Rules
from spades.engine.seats import COMPASS, SEATS, Seat
from spades.engine.shuffle import new_seed
from spades.ui.browser.dom import by_id, find_id
from spades.ui.browser.element import Element
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon, option_row, portrait, primary_button, radios
from spades.ui.core.words import side_class

SET_UP = Action("pass-and-play")
_CHOOSE, _NEXT_FACE, _START = Action("seating"), Action("seating-face"), Action("seating-start")


def _chair(seating: Seating, seat: Seat) -> Node:
    chair, player = seating.chairs[seat], seating.draft().players[seat]
    title = COMPASS[seat].capitalize()
    occupant: Node = [portrait(player.face), b[player.name]]
    if chair.is_person:
        occupant = [
            button(
                type="button",
                data_action=_NEXT_FACE,
                data_value=seat,
                aria_label=f"Change {title}’s face",
                title=PEOPLE_FACES.get(chair.face),
            )[portrait(chair.face)],
            input(
                f"#name-of-{seat}.text-box",
                type="text",
                value=chair.name,
                placeholder="Name",
                aria_label=f"{title}’s name",
                autocapitalize="words",
                dir="auto",
            ),
        ]
    choices = {"person": "Person", "computer": "Computer"}
    control = radios(f"seat{seat}", choices, "person" if chair.is_person else "computer")
    return option_row(f"seat{seat}", title, control, art=occupant, classes="chair")


def seating_form(seating: Seating, rules: Rules, tables: SavedTables) -> Node:
    sides = [SEATS] if rules.cutthroat else rules.sides
    headings = ["Everyone for themselves"] if rules.cutthroat else ["Partners", "Against"]
    levels = radios("level", {level: level.capitalize() for level in LEVELS}, seating.level)
    return form(".seating", data_change=_CHOOSE, autocomplete="off")[
        (
            div(class_=side_class(rules, side))[
                h3(".heading")[heading], (_chair(seating, seat) for seat in seats)
            ]
            for side, (heading, seats) in enumerate(zip(headings, sides, strict=True))
        ),
        not all(chair.is_person for chair in seating.chairs)
        and option_row("level", "Computers", levels),
        div(".table-row")[
            div[b[bdi[table_name(rules, tables)]], small[f"The rules, to {rules.target}"]],
            button(type="button", data_action=actions.HOUSE_RULES)["House rules", icon("down")],
        ],
    ]


class SeatingSheet:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._seating = Seating()
        page.handle(
            {SET_UP: self._open, _CHOOSE: self._choose, _NEXT_FACE: self._face, _START: self._start}
        )

    def _open(self, _: Element) -> None:
        session = self._page.session
        self._seating = session.store.get(SEATING)
        buttons = [
            p("#seating-problem.status.status--problem", role="alert"),
            primary_button("Start", _START),
        ]

        def body() -> Node:
            return seating_form(self._seating, session.lineup.rules, session.saved_tables)

        self._page.sheets.open(Sheet("Pass and play", body, lambda: buttons))

    def _take_names(self) -> None:
        by_id("seating-problem").textContent = ""
        for seat, chair in enumerate(self._seating.chairs):
            if box := find_id(f"name-of-{seat}"):
                self._seating = self._seating.with_chair(seat, chair._replace(name=box.value))

    def _choose(self, control: Element) -> None:
        if not control.isConnected:
            return  # a name's box reports a change as a repaint takes it away
        self._take_names()
        seating = self._seating
        if control.type != "radio":
            return  # a repaint now would take away the control that is being pressed
        if control.name == "level":
            self._seating = seating._replace(level=control.value)
        else:
            seat = int(control.name[-1])
            chair = seating.chairs[seat]._replace(is_person=control.value == "person")
            self._seating = seating.with_chair(seat, chair)
        self._page.sheets.refresh()

    def _face(self, button: Element) -> None:
        self._take_names()
        self._seating = self._seating.with_next_face(int(button.dataset.value))
        self._page.sheets.refresh()

    def _start(self, _: Element) -> None:
        session, sheets = self._page.session, self._page.sheets
        self._take_names()
        try:
            game = new_game(session.lineup.rules, self._seating.roster(), new_seed())
        except SpadesError as error:
            by_id("seating-problem").textContent = str(error)
            return
        session.store.set(SEATING, self._seating)
        deal = sheets.closing(lambda: session.open_side_game(game))
        if (old := unfinished_game(session)) and not old.match.is_over:
            text = f"The match of {old.roster.name(old.roster.people)} will be abandoned."
            sheets.confirm("Start a new match?", text, "Abandon match", deal)
        else:
            deal()
