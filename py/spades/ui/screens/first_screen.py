"""The first screen: the rules in brief, the choices, and Deal."""

from typing import Any

from htpy import Node, b, div, footer, form, h1, header, img, li, p, section, span, ul

from spades.app.lineup import Levels, Lineup
from spades.bots import LEVELS
from spades.engine.cards import parse_card
from spades.engine.errors import SpadesError
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.seats import DOTTIE, EARL, FRANK
from spades.engine.variations import CUTTHROAT, HOUSES, VARIATIONS
from spades.ui.browser.dom import by_id, find_id, paint, root
from spades.ui.core.cards import card_face
from spades.ui.core.curtains import curtains
from spades.ui.core.page import Page
from spades.ui.core.widgets import ON_OFF, dropdown, option_row, portrait, primary_button, radios

_TARGETS = (500, 300)
_BRIEF = {
    "Bid": "Say how many tricks you’ll take; Dottie adds hers. Nil stakes 100 on taking none.",
    "Play": "Follow suit if you can. Spades beat the rest.",
    "Score": "Reach the bid for 10 a trick; miss it and lose as much. Spare tricks are bags.",
}


def start_screen(lineup: Lineup) -> Node:
    soldier = img(src="art/soldier.svg", alt="")
    return [
        curtains(short=True),
        header(".marquee.marquee--opening")[
            p["The Company presents"],
            h1(".title")["Spades"],
            div(".tableau", aria_hidden="true")[
                soldier,
                (card_face(parse_card(code), pack=Pack.STANDARD) for code in ("KS", "AS", "QS")),
                soldier,
            ],
        ],
        section(".playbill.playbill--opening", aria_label="New match")[
            div(".playbill__body")[
                ul(".rules")[(li[b[step], span[text]] for step, text in _BRIEF.items())],
                form("#lineup.lineup", data_change="lineup", autocomplete="off")[_choices(lineup)],
            ],
            footer(".playbill__actions")[primary_button("Deal", "deal"), div("#loading")],
        ],
    ]


def _clash(rules: Rules, **change: object) -> str:
    """Why the rules can't take this change, or nothing if they can."""
    try:
        Rules.from_options(rules.options() | change)
    except SpadesError as error:
        return str(error)
    return ""


def _on_off(name: str, is_on: bool, disabled: tuple[str, ...] = ()) -> Node:
    return radios(name, ON_OFF, "on" if is_on else "off", disabled)


def _choices(lineup: Lineup) -> Node:
    rules, levels = lineup
    games = {name: variation.title for name, variation in VARIATIONS.items()}
    houses = {name: house.title for name, house in HOUSES.items()}
    targets = {str(target): str(target) for target in (*_TARGETS, rules.target)}
    clashes = {name: why for name in games if (why := _clash(rules, variation=name))}
    no_cutthroat = _clash(rules, cutthroat=True)
    level_names = {level: level.capitalize() for level in LEVELS}
    return [
        option_row("target", "Match to", radios("target", targets, str(rules.target))),
        option_row(
            "bag_penalty",
            "Bag penalty",
            _on_off("bag_penalty", rules.bag_penalty),
            "Ten bags cost 100",
        ),
        _blind_nil_row(rules),
        option_row(
            "opponents",
            "Opponents",
            radios("opponents", level_names, levels.opponents),
            "All three" if rules.cutthroat else "Earl & Frank",
            [portrait(EARL), portrait(FRANK)],
            "them",
        ),
        not rules.cutthroat
        and option_row(
            "partner",
            "Partner",
            radios("partner", level_names, levels.partner),
            "Dottie",
            portrait(DOTTIE),
            "us",
        ),
        option_row(
            "variation",
            "Game",
            dropdown("variation", games, rules.variation, list(clashes)),
            VARIATIONS[rules.variation].summary,
        ),
        option_row(
            "cutthroat",
            CUTTHROAT.title,
            _on_off("cutthroat", rules.cutthroat, ("on",) if no_cutthroat else ()),
            no_cutthroat or " ".join([CUTTHROAT.summary, *clashes.values()]),
        ),
        option_row(
            "house",
            "House rules",
            radios("house", houses, rules.house),
            HOUSES[rules.house].summary if HOUSES[rules.house].changes else "",
            classes="option--long-note",
        ),
    ]


def _blind_nil_row(rules: Rules) -> Node:
    if rules.nil_is_a_choice:
        control, note = _on_off("blind_nil", rules.blind_nil), "Stake 200 before you look"
    else:
        control = _on_off("blind_nil", rules.always_blind, tuple(ON_OFF))
        note = "Every bid is blind in" if rules.always_blind else "Nobody chooses nil in"
        note = f"{note} {rules.variation_title}"
    return option_row("blind_nil", "Blind nil", control, note)


def _changed(lineup: Lineup, name: str, text: str) -> Lineup:
    if name in Levels._fields:
        return lineup._replace(levels=lineup.levels._replace(**{name: text}))
    value: Any = int(text) if text.isdigit() else text == "on" if text in ON_OFF else text
    options = lineup.rules.options() | {name: value}
    if name == "house":
        del options["blind_nil"]  # each house has its own default
    return lineup._replace(rules=Rules.from_options(options))


def early_choices() -> list[tuple[str, str]]:
    """What the player changed on the static screen while Python was loading."""
    lineup = find_id("lineup")
    controls = lineup.querySelectorAll("input:checked:not([checked]), button") if lineup else []
    choices = [
        (control.name, control.value)
        for control in controls
        if control.value != control.getAttribute("data-drawn-as")
    ]
    return sorted(choices, key=lambda choice: choice[0] != "house")


def catch_up(page: Page, choices: list[tuple[str, str]]) -> None:
    """Honor whatever was chosen or pressed before Python was ready."""
    was_pressed = root.hasAttribute("data-deal-pressed")
    root.removeAttribute("data-deal-pressed")
    if page.game is not None:
        return
    for name, text in choices:
        try:
            _choose(page, name, text)
        except SpadesError as error:
            page.notices.show("lineup", str(error))
            was_pressed = False
    if was_pressed:
        page.session.start_match()


def _choose(page: Page, name: str, text: str) -> None:
    page.session.change_lineup(_changed(page.session.lineup, name, text))


def draw(page: Page) -> None:
    # The page arrives with this screen, and Deal may be under a finger already.
    if not find_id("lineup"):
        paint(by_id("screen"), start_screen(page.session.lineup))
    paint(by_id("lineup"), _choices(page.session.lineup))


def install(page: Page) -> None:
    page.actions["lineup"] = lambda control: _choose(page, control.name, control.value)
    page.actions["deal"] = lambda _: page.session.start_match()
