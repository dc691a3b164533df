"""Each side's score, contract, tricks and bags, and the plaque that names the game."""

from functools import lru_cache

from htpy import Node, b, dd, div, dl, dt, h2, p, section, span
from markupsafe import Markup

from spades.app.game import Game
from spades.engine.cards import SUIT_NAMES
from spades.engine.rules import Rules, Side
from spades.ui.dom import by_id, paint
from spades.ui.widgets import bag_dots, symbol
from spades.ui.words import game_name, number, side_bid, side_class, side_name

_ASIDES = {
    "daily": "Today’s deal",
    "opened": "Opened deal",
    "practice": "Practice",
    "watch": "The Company plays",
}


def draw(game: Game) -> None:
    table, rules = game.hand.table, game.hand.rules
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
    board = by_id("sides")
    board.classList.toggle("sides--four", half > 1)
    paint(board, [sides[:half], _trump(table.spades_broken), sides[half:]])
    paint(by_id("plaque"), _plaque(game))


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


def _trump(is_broken: bool) -> Node:
    return p(class_=["trump", {"is-broken": is_broken}])[
        symbol("spades"), "Spades broken" if is_broken else "Spades unbroken"
    ]


def _plaque(game: Game) -> Node:
    table, rules = game.hand.table, game.hand.rules
    parts = [_ASIDES.get(game.kind), game_name(rules)]
    if rules.games_to_win > 1:
        parts.append("Games won " + "–".join(map(str, game.match.games_won)))
    elif game.kind == "match" and table.suit is None:
        parts.append(f"to {rules.target}")
    named = None if table.suit is None else SUIT_NAMES[table.suit]
    return [
        " · ".join(filter(None, parts)),
        named and span(class_=["chip", named])[symbol(named), named.capitalize()],
    ]
