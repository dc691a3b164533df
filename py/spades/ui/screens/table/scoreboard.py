"""Each side's score, contract, tricks and bags, and the plaque that names the table."""

from functools import cache, lru_cache

from htpy import b, dd, div, dl, dt, h2, p, section, span
from markupsafe import Markup

from spades.app.pacing.table_picture import TablePicture
from spades.app.play.lineup import Lineup
from spades.app.play.roster import Roster
from spades.app.words import number
from spades.engine.cards import SUIT_NAMES, Suit
from spades.engine.rules import Rules, Side
from spades.engine.table import Table
from spades.ui.browser.dom import by_id, keep_children, paint
from spades.ui.core.memo import when_changed
from spades.ui.core.widgets import bag_dots, symbol
from spades.ui.core.words import (
    is_one_set_from_losing,
    leads_spades_freely,
    side_bid,
    side_class,
    side_name,
)


def warm_up() -> None:
    """The usual first deal, which is drawn before the browser has optimized any code."""
    rules, levels = Lineup()
    _parts(Table(rules, dealer=0, scores=(0, 0), bags=(0, 0)), Roster.solo(rules, levels))


def draw(picture: TablePicture) -> None:
    _draw_sides(picture.layout, table_shown(picture), picture.roster)
    _draw_plaque(picture.layout, picture.plaque, goal(picture), picture.view.table.suit)


def table_shown(picture: TablePicture) -> Table:
    """A lesson has no summary, so its scoreboard adds in the hand as soon as it is finished."""
    table = picture.view.table
    if picture.is_held and not table.tricks_left:
        result = table.score(table.won)
        table = table._replace(scores=result.scores, bags=result.bags)
    return table._replace(plays=())


def goal(picture: TablePicture) -> str:
    """What a match is played to, and how far it has come."""
    rules = picture.view.rules
    if not picture.keeps_score:
        return ""
    parts = [f"to {rules.target}"]
    if picture.hand_of:
        hand, last = picture.hand_of
        parts.append("Extra hand" if hand > last else f"Hand {hand} of {last}")
    if rules.games_to_win > 1:
        parts.append("Games won " + "–".join(map(str, picture.games_won)))
    return " · ".join(parts)


@when_changed
def _draw_sides(table: Table, roster: Roster) -> None:
    board = by_id("sides")
    board.classList.toggle("sides--four", len(table.rules.sides) > 2)
    # Keyed by what they show, so that a trick redraws only the side that took it.
    keyed = {str(hash(part)): part for part in _parts(table, roster)}
    keep_children(board, keyed, keyed.__getitem__)


def _parts(table: Table, roster: Roster) -> list[Markup]:
    rules = table.rules
    sides = [
        _side(
            side_name(roster, rules, side),
            rules,
            side,
            table.scores[side],
            table.bags[side],
            side_bid(table, side),
            table.contract_tricks(side)
            if table.contract(side)
            else sum(table.won[s] for s in seats),
            _is_at_risk(table, side),
        )
        for side, seats in enumerate(rules.sides)
    ]
    half = len(sides) // 2
    return [*sides[:half], _trump(*_spades_state(table)), *sides[half:]]


def _is_at_risk(table: Table, side: Side) -> bool:
    is_made = 0 < table.contract(side) <= table.contract_tricks(side)
    return is_one_set_from_losing(table.rules, table.sets, side) and not is_made


@lru_cache(maxsize=8)
def _side(
    name: Markup,
    rules: Rules,
    side: Side,
    score: int,
    bags: int,
    bid: str,
    tricks: int,
    is_at_risk: bool,
) -> Markup:
    # A blind bid fits beside the score only in a narrow type, and without its label.
    is_long = len(bid) > len("13+Nil")
    bid_line = div(class_={"is-long": is_long})[dt(class_={"unseen": is_long})["Bid"], dd[bid]]
    return Markup(
        section(class_=["side", side_class(rules, side), {"is-at-risk": is_at_risk}])[
            h2(".side__name")[name],
            is_at_risk and span(".risk", role="img", aria_label="One set from losing")["Set once"],
            b(".side__score")[number(score)],
            dl(".side__count")[bid_line, div[dt["Tricks"], dd[tricks]]],
            bag_dots(bags, rules.bag_limit) if rules.bag_penalty else p(".bags")["No bag penalty"],
        ]
    )


def _spades_state(table: Table) -> tuple[bool, str]:
    """Whether a spade may be led, and the words for it."""
    if leads_spades_freely(table.rules):
        return True, "Spades any\N{NO-BREAK SPACE}time"
    return table.spades_broken, "Spades broken" if table.spades_broken else "Spades unbroken"


@cache
def _trump(is_broken: bool, words: str) -> Markup:
    return Markup(p(class_=["trump", {"is-broken": is_broken}])[symbol("spades"), words])


@when_changed
def _draw_plaque(name: str, aim: str, suit: Suit | None) -> None:
    named = None if suit is None else SUIT_NAMES[suit]
    chip = named and span(class_=["chip", named])[symbol(named), named.capitalize()]
    words = span(".plaque__name")[name], aim and span[f" · {aim}"], chip
    paint(by_id("plaque"), span(".plaque")[words])
