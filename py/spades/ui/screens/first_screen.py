"""The first screen: the rules in brief, the table, a few choices, and Deal."""

from collections.abc import Mapping
from typing import Any

from htpy import (
    Node,
    b,
    bdi,
    button,
    details,
    div,
    footer,
    form,
    h1,
    header,
    img,
    p,
    section,
    small,
)
from htpy import summary as summary_button

from spades.app.play.lineup import LINEUP, Levels, Lineup
from spades.app.play.tables.choosing import offer, with_choice
from spades.app.play.tables.names import QUICK_OPTIONS, table_name
from spades.app.play.tables.saved import SavedTables
from spades.app.play.tables.wording import blind_nil_in_brief, summary
from spades.bots import LEVELS
from spades.engine.cards import parse_card
from spades.engine.errors import SpadesError
from spades.engine.option import value_text
from spades.engine.options import OPTION_TABLE
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.ui.browser.dom import by_id, document, find_id, paint
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.cards import card_face
from spades.ui.core.controls import controls_in
from spades.ui.core.curtains import curtains
from spades.ui.core.page import Page
from spades.ui.core.widgets import (
    icon,
    option_row,
    plain_button,
    portrait,
    primary_button,
    radios,
    rules_in_brief,
)

_CHOOSE = Action("lineup")
_TARGETS = (500, 300)
_ON_OFF = {True: "On", False: "Off"}


def start_screen(lineup: Lineup, tables: SavedTables = ()) -> Node:
    soldier = img(src="art/soldier.svg", alt="")
    cards = (card_face(parse_card(code), pack=Pack.STANDARD) for code in ("KS", "AS", "QS"))
    opener = button(type="button", data_action=actions.HOUSE_RULES, aria_describedby="table-words")
    return [
        curtains(short=True),
        header(".marquee.marquee--opening")[
            p["The Company presents"],
            h1(".title")["Spades"],
            div(".tableau", aria_hidden="true")[soldier, cards, soldier],
        ],
        section(".playbill.playbill--opening", aria_label="New match")[
            div(".playbill__body")[
                # The stylesheets fold the rules by <html data-player>, even before Python starts.
                div(".standing")[
                    div("#standing"),
                    details[summary_button(aria_controls="brief")["Rules", icon("down")]],
                    div("#brief")[rules_in_brief(lineup.rules)],
                ],
                div(".lineup")[
                    div(".table-row")[
                        div("#table-words")[_table(lineup.rules, tables)],
                        opener["House rules", icon("down")],
                    ],
                    form("#lineup", data_change=_CHOOSE, autocomplete="off")[_choices(lineup)],
                ],
            ],
            footer(".playbill__actions")[
                primary_button("Deal", actions.DEAL),
                (plain_button(str(c.name), c.action) for c in controls_in("first screen")),
                div("#loading"),
            ],
        ],
    ]


def _table(rules: Rules, tables: SavedTables) -> Node:
    # The rows beneath show the quick options.
    name, about = table_name(rules, tables), summary(rules, leaving_out=QUICK_OPTIONS)
    return [b[bdi[name]], small[about != name and about]]


def _rule_row(rules: Rules, name: str, labels: Mapping[Any, str], note: str = "") -> Node:
    in_force, closed, why = offer(rules, name)
    choices = {value_text(value): label for value, label in labels.items()}
    control = radios(name, choices, value_text(in_force), [*map(value_text, closed)])
    return option_row(name, OPTION_TABLE[name].title, control, why or note)


def _choices(lineup: Lineup) -> Node:
    rules, levels = lineup
    targets = {target: str(target) for target in (*_TARGETS, rules.target)}
    bags = f"{rules.bag_limit} bags cost {-rules.bag_limit_points}"
    level_names = {level: level.capitalize() for level in LEVELS}
    return [
        _rule_row(rules, "target", targets, f"Or until hand {rules.hands}" * bool(rules.hands)),
        _rule_row(rules, "bag_penalty", _ON_OFF, bags),
        _rule_row(rules, "blind_nil", _ON_OFF, blind_nil_in_brief(rules)),
        option_row(
            "opponents",
            "Opponents",
            radios("opponents", level_names, levels.opponents),
            "All three" if rules.cutthroat else "Earl & Frank",
            [portrait("earl"), portrait("frank")],
            "them",
        ),
        not rules.cutthroat
        and option_row(
            "partner",
            "Partner",
            radios("partner", level_names, levels.partner),
            "Dottie",
            portrait("dottie"),
            "us",
        ),
    ]


def early_choices() -> list[tuple[str, str]]:
    """What the player changed on the static screen while Python was loading."""
    lineup = find_id("lineup")
    controls = lineup.querySelectorAll("input:checked:not([checked])") if lineup else []
    return [(control.name, control.value) for control in controls]


def early_press() -> str | None:
    """The action of the last button pressed meanwhile, which assets/js/status.js has marked."""
    if pressed := document.querySelector("[data-pressed-early]"):
        pressed.removeAttribute("data-pressed-early")
        return str(pressed.dataset.action)
    return None


def catch_up(page: Page, choices: list[tuple[str, str]], action: str | None) -> None:
    """Honor whatever was chosen or pressed before Python was ready."""
    if page.game is not None:
        return
    for name, text in choices:
        try:
            _choose(page, name, text)
        except SpadesError as error:
            page.notices.show("lineup", str(error))
            action = None
    if action:
        page.handlers[action](by_id("stage"))


def _choose(page: Page, name: str, text: str) -> None:
    rules, levels = page.session.lineup
    if name in Levels._fields:
        levels = levels._replace(**{name: text})
    else:
        rules = with_choice(rules, name, text)
    page.session.choose(LINEUP, Lineup(rules, levels))


def draw(page: Page) -> None:
    lineup, tables = page.session.lineup, page.session.saved_tables
    # The page arrives with this screen, and its buttons may be under a finger already.
    if not find_id("lineup"):
        paint(by_id("screen"), start_screen(lineup, tables))
    paint(by_id("brief"), rules_in_brief(lineup.rules))
    paint(by_id("table-words"), _table(lineup.rules, tables))
    paint(by_id("lineup"), _choices(lineup))


def install(page: Page) -> None:
    page.handle(
        {
            _CHOOSE: lambda control: _choose(page, control.name, control.value),
            actions.DEAL: lambda _: page.session.start_match(),
            actions.DEAL_AGAIN: lambda _: page.session.play_again(),
        }
    )
