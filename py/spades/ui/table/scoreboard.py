"""Each side's score, contract, tricks and bags, and the plaque that names the game."""

from functools import cache, lru_cache

from htpy import b, dd, div, dl, dt, h2, p, section, span
from markupsafe import Markup

from spades.app.game import Game, Kind
from spades.engine.cards import SUIT_NAMES, Suit
from spades.engine.rules import Rules, Side
from spades.engine.table import Table
from spades.ui.changes import when_changed
from spades.ui.dom import by_id, keep_children, paint
from spades.ui.widgets import bag_dots, symbol
from spades.ui.words import game_name, number, side_bid, side_class, side_name

_ASIDES = {
    "daily": "Daily deal",
    "opened": "Opened deal",
    "practice": "Practice",
    "watch": "The Company plays",
}


def warm_up() -> None:
    """The usual first deal, which is drawn before the browser has optimized any code."""
    _parts(Table(Rules(), dealer=0, scores=(0, 0), bags=(0, 0)))


def draw(game: Game) -> None:
    table, rules = game.hand.table, game.hand.rules
    _draw_sides(table._replace(plays=()))
    _draw_plaque(
        rules, game.kind, table.suit, game.match.games_won if rules.games_to_win > 1 else ()
    )


@when_changed
def _draw_sides(table: Table) -> None:
    board = by_id("sides")
    board.classList.toggle("sides--four", len(table.rules.sides) > 2)
    # Keyed by what they show, so that a trick redraws only the side that took it.
    keyed = {str(hash(part)): part for part in _parts(table)}
    keep_children(board, keyed, keyed.__getitem__)


def _parts(table: Table) -> list[Markup]:
    rules = table.rules
    sides = [
        _side(
            rules,
            side,
            table.scores[side],
            table.bags[side],
            side_bid(table, side),
            table.contract_tricks(side)
            if table.contract(side)
            else sum(table.won[s] for s in seats),
        )
        for side, seats in enumerate(rules.sides)
    ]
    half = len(sides) // 2
    return [*sides[:half], _trump(table.spades_broken), *sides[half:]]


@lru_cache(maxsize=8)
def _side(rules: Rules, side: Side, score: int, bags: int, bid: str, tricks: int) -> Markup:
    return Markup(
        section(class_=["side", side_class(rules, side)])[
            h2(".side__name")[side_name(rules, side)],
            b(".side__score")[number(score)],
            dl(".side__count")[div[dt["Bid"], dd[bid]], div[dt["Tricks"], dd[tricks]]],
            bag_dots(bags, rules.bag_limit) if rules.bag_penalty else p(".bags")["No bag penalty"],
        ]
    )


@cache
def _trump(is_broken: bool) -> Markup:
    return Markup(
        p(class_=["trump", {"is-broken": is_broken}])[
            symbol("spades"), "Spades broken" if is_broken else "Spades unbroken"
        ]
    )


@when_changed
def _draw_plaque(rules: Rules, kind: Kind, suit: Suit | None, games_won: tuple[int, ...]) -> None:
    parts = [_ASIDES.get(kind), game_name(rules)]
    if games_won:
        parts.append("Games won " + "–".join(map(str, games_won)))
    elif kind == "match" and suit is None:
        parts.append(f"to {rules.target}")
    named = None if suit is None else SUIT_NAMES[suit]
    chip = named and span(class_=["chip", named])[symbol(named), named.capitalize()]
    paint(by_id("plaque"), [" · ".join(filter(None, parts)), chip])
