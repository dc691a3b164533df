"""The summary after a hand: each side's score, line by line."""

from functools import lru_cache

from htpy import Node, b, dd, div, dl, dt, footer, h1, h2, header, p, section, small, span
from markupsafe import Markup

from spades.app.play.game import Game
from spades.engine.hand import Hand
from spades.engine.rules import Rules, Side
from spades.engine.scoring import Line, SideScore
from spades.ui.browser.dom import by_id, paint
from spades.ui.core.curtains import curtains
from spades.ui.core.news import Headline, headline, outlook, standing
from spades.ui.core.page import Page
from spades.ui.core.widgets import bag_dots, icon, plain_button, portrait, primary_button
from spades.ui.core.words import (
    counted,
    number,
    seat_does,
    side_class,
    side_name,
    signed,
)

_ROWS_UNDER_PORTRAITS = 7  # with more in the ledgers, a phone has no room for the portraits


def draw_summary(page: Page, game: Game) -> None:
    paint(by_id("screen"), _summary(page, game))


def _summary(page: Page, game: Game) -> Node:
    hand = game.hand
    is_crowded = sum(len(side.lines) + 1 for side in hand.score().sides) > _ROWS_UNDER_PORTRAITS
    return [
        curtains(short=True),
        marquee(headline(hand), standing(game), outlook(game), is_crowded=is_crowded),
        section(".playbill.playbill--summary", aria_label="This hand’s score")[
            div(".playbill__body", tabindex="0", role="group", aria_label="Scores")[
                (extra(game) for extra in page.summary_extras),
                ledgers(hand),
                _tram_note(game),
            ],
            not game.kind.has_rival_score and _totals(hand),
            footer(".playbill__actions")[
                _onward_button(page, game),
                plain_button("Show all hands", "all-hands"),
                not game.is_watched and plain_button("Review", "review"),
            ],
        ],
    ]


def marquee(news: Headline, line: str, reason: str, *, is_crowded: bool = False) -> Node:
    styles = {"marquee--fireworks": news.is_cheer, "marquee--crowded": is_crowded}
    return header(class_=["marquee", styles])[
        div(".marquee__stars")[map(portrait, news.stars)],
        h1[news.text],
        p[line, reason and [" ", span(".marquee__reason")[reason]]],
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
    if not game.keeps_score:
        name = page.session.way_back or "Done"
    elif game.is_played_out:
        name = ["See the result", small[f"No next hand: {game.mode.name} is over"]]
    return primary_button(name, "next-hand", autofocus=True)


def _tram_note(game: Game) -> Node:
    if game.tram_from is None:
        return None
    tricks = (len(game.hand.moves) - game.tram_from) // 4
    claims = seat_does(game.hand.table.leader, "claim")
    return p(".footnote")[f"TRAM, “the rest are mine”: {claims} the last {tricks} tricks."]


def _label(line: Line, rules: Rules) -> str:
    if line.kind == "overtricks" and rules.bag_penalty:
        return f"{line.label} ({'bag' if line.number == 1 else 'bags'})"
    return line.label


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
            (entry(_label(line, rules), line.points) for line in score.lines),
            entry("This hand", score.points, "ledger__line--sum"),
        ],
    ]


def _totals(hand: Hand) -> Node:
    """Outside what scrolls, so that the new scores are in sight however long the ledgers are."""
    rules, sides = hand.rules, hand.score().sides
    return div(class_=["totals", {"totals--four": len(sides) > 2}])[
        (
            div(class_=["total", side_class(rules, side)])[
                p(".total__name")[side_name(rules, side)],
                p(".total__score")[
                    span(".unseen")["Score goes from"],
                    number(hand.table.scores[side]),
                    icon("arrow"),
                    span(".unseen")["to"],
                    b[number(score.score)],
                ],
                rules.bag_penalty and bag_dots(score.bags, rules.bag_limit),
            ]
            for side, score in enumerate(sides)
        )
    ]
