"""The summary after a hand: each side's score, line by line."""

from functools import lru_cache

from htpy import Node, b, dd, div, dl, dt, footer, h1, h2, header, p, section, small, span
from markupsafe import Markup

from spades.app.play.game import Game
from spades.app.play.roster import Roster
from spades.app.words import counted, number, signed
from spades.engine.hand import Hand
from spades.engine.rules import Rules, Side
from spades.engine.scoring import Line, SideScore
from spades.ui.core import actions
from spades.ui.core.curtains import curtains
from spades.ui.core.news import Headline, headline, outlook, standing
from spades.ui.core.page import Page
from spades.ui.core.widgets import bag_dots, icon, portrait, primary_button
from spades.ui.core.words import line_label, side_class, side_name

_ROWS_UNDER_PORTRAITS = 7  # with more in the ledgers, a phone has no room for the portraits


def summary_screen(page: Page, game: Game) -> Node:
    hand, roster, comparison = game.hand, game.roster, page.sections("comparison")
    is_crowded = sum(len(side.lines) + 1 for side in hand.score().sides) > _ROWS_UNDER_PORTRAITS
    return [
        curtains(short=True),
        marquee(roster, headline(hand, roster), standing(game), outlook(game), is_crowded),
        section(".playbill.playbill--summary", aria_label="This hand’s score")[
            div(".playbill__body", tabindex="0", role="group", aria_label="Scores")[
                page.sections("summary"), comparison, ledgers(hand, roster), _tram_note(game)
            ],
            not comparison and _totals(hand, roster),
            footer(".playbill__actions")[
                page.sections("onward button") or _onward_button(page, game),
                page.sections("summary buttons"),
            ],
        ],
    ]


def marquee(
    roster: Roster, news: Headline, line: str, reason: str, is_crowded: bool = False
) -> Node:
    styles = {"marquee--fireworks": news.is_cheer, "marquee--crowded": is_crowded}
    return header(class_=["marquee", styles])[
        div(".marquee__stars")[(portrait(roster.faces[seat]) for seat in news.stars)],
        h1[news.text],
        p[line, reason and [" ", span(".marquee__reason")[reason]]],
    ]


@lru_cache(maxsize=1)
def ledgers(hand: Hand, roster: Roster) -> Markup:
    sides = hand.score().sides
    return Markup(
        div(class_=["ledgers", {"ledgers--four": len(sides) > 2}])[
            (_ledger(hand, roster, side, score) for side, score in enumerate(sides))
        ]
    )


def _onward_button(page: Page, game: Game) -> Node:
    name: Node = "Next hand"
    if not game.keeps_score:
        name = page.picture.way_back or "Done"
    elif game.is_played_out:
        name = ["See the result", small[f"No next hand: {game.mode.name} is over"]]
    return primary_button(name, actions.NEXT_HAND, autofocus=True)


def _tram_note(game: Game) -> Node:
    if game.tram_from is None:
        return None
    tricks = (len(game.hand.moves) - game.tram_from) // 4
    claims = game.roster.does(game.hand.table.leader, "claim")
    return p(".footnote")[f"TRAM, “the rest are mine”: {claims} the last {tricks} tricks."]


def _label(line: Line, rules: Rules, roster: Roster) -> str:
    if line.kind == "overtricks" and rules.bag_penalty:
        return f"{line_label(line, roster)} ({'bag' if line.number == 1 else 'bags'})"
    return line_label(line, roster)


def _ledger(hand: Hand, roster: Roster, side: Side, score: SideScore) -> Node:
    rules, seats = hand.rules, hand.rules.sides[side]

    def entry(label: str, points: int, classes: str = "") -> Node:
        return div(class_=["ledger__line", classes, {"is-loss": points < 0}])[
            dt[label], dd[signed(points)]
        ]

    return section(class_=["ledger", side_class(rules, side)])[
        header[
            (portrait(roster.faces[seat]) for seat in seats),
            h2[side_name(roster, rules, side)],
            counted(sum(hand.table.won[seat] for seat in seats), "trick"),
        ],
        dl[
            (entry(_label(line, rules, roster), line.points) for line in score.lines),
            entry("This hand", score.points, "ledger__line--sum"),
        ],
    ]


def _totals(hand: Hand, roster: Roster) -> Node:
    """Outside what scrolls, so that the new scores are in sight however long the ledgers are."""
    rules, sides = hand.rules, hand.score().sides
    return div(class_=["totals", {"totals--four": len(sides) > 2}])[
        (
            div(class_=["total", side_class(rules, side)])[
                p(".total__name")[side_name(roster, rules, side)],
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
