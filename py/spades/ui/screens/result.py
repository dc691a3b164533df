"""The end of a match, and the score hand by hand."""

from functools import cache

from htpy import Node, b, div, footer, p, section, small, span, table, tbody, td, th, thead, tr

from spades.app.play.game import Game
from spades.app.play.roster import Roster
from spades.app.words import number, signed
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.rules import Side
from spades.ui.browser.dom import by_id, document, js_object, paint
from spades.ui.browser.timer import Timer
from spades.ui.core import actions
from spades.ui.core.curtains import curtains
from spades.ui.core.news import Headline, final_score, why_it_ended
from spades.ui.core.page import Page
from spades.ui.core.widgets import plain_button, primary_button
from spades.ui.core.words import side_bid_in_full, side_class, side_name
from spades.ui.screens.summary import marquee


def draw_result(page: Page, game: Game) -> None:
    if paint(by_id("screen"), result_screen(page, game)):
        _scroller().after_paint(_scroll_to_the_deciding_hand)


_scroller = cache(Timer)


def _scroll_to_the_deciding_hand() -> None:
    if row := document.querySelector("#screen .score-sheet tbody tr:last-child"):
        row.scrollIntoView(js_object(block="nearest"))


def result_screen(page: Page, game: Game) -> Node:
    match, rules, roster = game.match, game.match.rules, game.roster
    winner = match.winner
    assert winner is not None
    seats = rules.sides[winner]
    return [
        curtains(short=True),
        marquee(
            roster,
            Headline(f"{roster.does(seats, 'win')}!", seats, roster.has_person(seats)),
            final_score(match),
            why_it_ended(game),
        ),
        section(".playbill.playbill--result", aria_label="The result")[
            page.sections("result notes"),
            div(".playbill__body", tabindex="0", role="group", aria_label="Scores")[
                score_sheet(match, roster), page.sections("score notes"), page.sections("result")
            ],
            footer(".playbill__actions")[
                game.is_solo_match
                and [
                    primary_button("Play again", actions.DEAL_AGAIN, autofocus=True),
                    plain_button("New match", actions.NEW_MATCH),
                ],
                page.sections("result buttons"),
                not game.is_solo_match
                and plain_button(page.picture.way_back or "Done", actions.LEAVE),
            ],
        ],
    ]


def score_sheet(match: Match, roster: Roster) -> Node:
    rules = match.rules
    sides = range(len(rules.sides))
    finished = [hand for hand in match.hands if hand.is_over]
    if not finished:
        return p(".prose")["No hand has been finished yet."]
    return table(class_=["score-sheet", {"score-sheet--four": len(sides) > 2}])[
        thead[
            tr[
                th(scope="col")["Hand"],
                (
                    th(scope="col", class_=side_class(rules, s))[side_name(roster, rules, s)]
                    for s in sides
                ),
            ]
        ],
        tbody[
            (
                tr(class_={"ends-game": hand.score().winner is not None})[
                    th(scope="row")[count], (_cell(hand, side) for side in sides)
                ]
                for count, hand in enumerate(finished, 1)
            )
        ],
    ]


def _cell(hand: Hand, side: Side) -> Node:
    score = hand.score().sides[side]
    tricks = sum(hand.table.won[seat] for seat in hand.rules.sides[side])
    return td(class_=side_class(hand.rules, side))[
        div[
            small[f"{side_bid_in_full(hand.table, side)}, ", span[f"took {tricks}"]],
            small(class_={"is-loss": score.points < 0})[signed(score.points)],
            b[number(score.score)],
        ]
    ]
