"""The screen between two people's turns. It holds only what the whole table has seen."""

from htpy import Node, b, div, footer, h2, li, p, section, small, ul

from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.words import number
from spades.engine.seats import Seat
from spades.ui.core.actions import Action
from spades.ui.core.cards import trick_row
from spades.ui.core.curtains import curtains
from spades.ui.core.news import Headline
from spades.ui.core.widgets import portrait, primary_button
from spades.ui.core.words import seat_bid, side_class
from spades.ui.screens.summary import marquee

SHOW_CARDS = Action("show-cards")

_TASKS = {
    "blind": "First, a chance of blind nil, with the cards face down",
    "six": "First, a chance of blind six, with the cards face down",
    "suit": "Next to name the suit to count",
    "bid": "Next to bid",
    "pass": "Next to pass cards",
    "play": "Next to play",
}


def _task(game: Game) -> str:
    ask = game.hand.ask or "play"
    return "Next to lead" if ask == "play" and not game.hand.table.trick else _TASKS[ask]


def call(game: Game) -> str:
    return f"Pass the device to {game.roster.name(game.hand.turn or 0)}. {_task(game)}."


def screen(game: Game) -> Node:
    game = game._replace(viewer=game.hand.turn or 0).seen()  # their side in its own color
    return [
        curtains(short=True),
        marquee(game.roster, Headline(f"Pass to {game.roster.name(YOU)}", (YOU,)), _task(game), ""),
        section(".playbill.playbill--hand-over", aria_label="The hand so far")[
            div(".playbill__body.hand-over", tabindex="0", role="group", aria_label="The table")[
                _trick(game), _sides(game)
            ],
            footer(".playbill__actions")[
                primary_button("Show my cards", SHOW_CARDS, autofocus=True)
            ],
        ],
    ]


def _trick(game: Game) -> Node:
    table, roster = game.hand.table, game.roster
    if not table.plays:
        return None
    title = (
        "This trick so far" if table.trick else f"{roster.name(table.leader)} took the last trick"
    )
    trick = trick_row(table.trick or table.last_trick, table.rules, roster)
    return div[h2(".heading")[title], trick]


def _sides(game: Game) -> Node:
    table, roster = game.hand.table, game.roster

    def line(seat: Seat) -> Node:
        facts = seat_bid(table, seat), f"won {table.won[seat]}" * bool(table.plays)
        about = ", ".join(filter(None, facts)) or ("" if table.bids_itself else "yet to bid")
        return li[portrait(roster.faces[seat]), p[b[roster.name(seat)], " ", small[about]]]

    return div(".hand-over__sides")[
        (
            section(class_=side_class(table.rules, side))[
                ul[map(line, seats)],
                p(".hand-over__score")[small["Score "], number(table.scores[side])],
            ]
            for side, seats in enumerate(table.rules.sides)
        )
    ]
