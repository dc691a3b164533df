"""The summary after a hand: each side's score, line by line."""

from functools import lru_cache
from typing import NamedTuple

from htpy import Node, b, dd, div, dl, dt, footer, h1, h2, header, p, section, small, span
from markupsafe import Markup

from spades.app.game import Game
from spades.engine.cards import HAND_SIZE
from spades.engine.hand import Hand
from spades.engine.moves import bid_name
from spades.engine.rules import Side
from spades.engine.scoring import Line, SideScore
from spades.engine.seats import YOU, Seat, possessive
from spades.ui.page import Page
from spades.ui.scenery import curtains
from spades.ui.widgets import bag_dots, icon, plain_button, portrait, primary_button
from spades.ui.words import (
    counted,
    number,
    seat_does,
    sentence_case,
    side_class,
    side_does,
    side_name,
    signed,
)


class Headline(NamedTuple):
    text: str
    stars: tuple[Seat, ...]
    is_cheer: bool = False


def headline(game: Game) -> Headline:
    """The biggest news of a finished hand, the player's side first."""
    rules, won = game.hand.rules, game.hand.table.won
    sides = game.hand.score().sides
    lines = [(side, line) for side, score in enumerate(sides) for line in score.lines]
    for side, seats in enumerate(rules.sides):
        if sum(won[seat] for seat in seats) == HAND_SIZE:
            return Headline(f"{side_does(rules, side, 'take')} all thirteen!", seats, YOU in seats)
    for kind in ("nil made", "set", "nil broken", "bags"):
        for side, line in lines:
            if line.kind == kind:
                return _news(game.hand, side, line)
    return Headline("Every contract is made.", rules.sides[rules.side_of(YOU)])


def _news(hand: Hand, side: Side, line: Line) -> Headline:
    seats = hand.rules.sides[side]
    if line.seat is not None:
        nil = f"{sentence_case(possessive(line.seat))} {bid_name(line.number)}"
        if line.kind == "nil made":
            return Headline(f"{nil} holds!", (line.seat,), is_cheer=True)
        return Headline(f"{nil} is broken.", (line.seat,))
    if line.kind == "set":
        verb = "is" if len(seats) == 1 and YOU not in seats else "are"
        return Headline(f"{side_name(hand.rules, side, 'and')} {verb} set.", seats)
    return Headline(f"{side_does(hand.rules, side, 'pay')} for ten bags.", seats)


def standing(game: Game) -> str:
    """Where a finished hand leaves the player, in a line."""
    rules, result = game.hand.rules, game.hand.score()
    ours = rules.side_of(YOU)
    if game.kind != "match":
        return f"{side_does(rules, ours, 'score')} {number(result.points[ours])} on this deal"
    if result.winner is not None:
        prize = "match" if game.match.is_over else "game"
        return f"{side_does(rules, result.winner, 'win')} the {prize}"
    others = [score for side, score in enumerate(result.scores) if side != ours]
    lead = result.scores[ours] - max(others)
    place = f"You {'lead' if lead > 0 else 'trail'} by {abs(lead)}" if lead else "All level"
    return f"{place} in the race to {rules.target}"


def summary_screen(page: Page, game: Game) -> Node:
    news, hand = headline(game), game.hand
    return [
        curtains(short=True),
        marquee(news, standing(game)),
        section(".playbill.playbill--summary", aria_label="This hand’s score")[
            div(".playbill__body", tabindex="0", role="group", aria_label="Scores")[
                (extra(game) for extra in page.summary_extras),
                ledgers(hand),
                _tram_note(game),
            ],
            footer(".playbill__actions")[
                _onward_button(page, game),
                plain_button("Show all hands", "all-hands"),
                game.kind != "watch" and plain_button("Review", "review"),
            ],
        ],
    ]


def marquee(news: Headline, line: str) -> Node:
    return header(class_=["marquee", {"marquee--fireworks": news.is_cheer}])[
        div(".marquee__stars")[map(portrait, news.stars)], h1[news.text], p[line]
    ]


@lru_cache(maxsize=1)
def ledgers(hand: Hand) -> Markup:
    sides = hand.score().sides
    return Markup(
        div(class_=["ledgers", {"ledgers--four": len(sides) > 2}])[
            (_ledger(hand, side, score) for side, score in enumerate(sides))
        ]
    )


def _onward_button(page: Page, game: Game) -> Node:
    name: Node = "Next hand"
    if game.kind != "match":
        name = page.way_back or "Done"
    elif game.match.is_over:
        name = ["See the result", small["No next hand: the match is over"]]
    return primary_button(name, "next-hand", autofocus=True)


def _tram_note(game: Game) -> Node:
    if game.tram_from is None:
        return None
    tricks = (len(game.hand.moves) - game.tram_from) // 4
    return p(".footnote")[
        f"TRAM: {seat_does(game.hand.table.leader, 'claim')} the last {tricks} tricks."
    ]


def line_label(line: Line) -> str:
    whose = "" if line.seat is None else possessive(line.seat)
    nil = sentence_case(whose)
    return {
        "made": f"Contract of {line.number} made",
        "set": f"Contract of {line.number} set",
        "overtricks": counted(line.number, "overtrick"),
        "nil made": f"{nil} {bid_name(line.number)} made",
        "nil broken": f"{nil} {bid_name(line.number)} broken",
        "nil tricks": f"{counted(line.number, 'trick')} on {whose} nil",
        "bags": "Ten bags" if line.number == 10 else f"{line.number} bags",
    }[line.kind]


def _ledger(hand: Hand, side: Side, score: SideScore) -> Node:
    rules, seats = hand.rules, hand.rules.sides[side]

    def entry(label: str, points: int, classes: str = "") -> Node:
        return div(class_=["ledger__line", classes, {"is-loss": points < 0}])[
            dt[label], dd[signed(points)]
        ]

    return section(class_=["ledger", side_class(rules, side)])[
        header[
            map(portrait, seats),
            h2[side_name(rules, side)],
            counted(sum(hand.table.won[seat] for seat in seats), "trick"),
        ],
        dl[
            (entry(line_label(line), line.points) for line in score.lines),
            entry("This hand", score.points, "ledger__line--sum"),
        ],
        footer[
            rules.bag_penalty and bag_dots(score.bags, rules.bag_limit),
            p(".ledger__total")[
                span(".unseen")["Score goes from"],
                number(hand.table.scores[side]),
                icon("arrow"),
                span(".unseen")["to"],
                b[number(score.score)],
            ],
        ],
    ]
