"""The two players' scores side by side: for one hand, and for the whole challenge."""

from htpy import Node, b, button, div, h2, p, section, small, span, table, tbody, td, th, thead, tr

from spades.app.features.challenges.comparison import Comparison, Contestant
from spades.app.features.review.par import our_points
from spades.app.play.roster import YOU
from spades.app.words import number, signed
from spades.ui.core.actions import Action
from spades.ui.core.widgets import icon, plain_button
from spades.ui.features.challenges import wording

STEP_THROUGH = Action("challenge-steps")
_COLUMN_CLASSES = ("us", "duel-sheet__other")


def last_hand(comparison: Comparison) -> Node:
    """Both players' results on the hand just played, for its summary."""
    count = len(comparison.receiver.hands)
    rows = (
        tr(class_={"is-ahead": contestant == comparison.leader})[
            th(scope="row")[span[contestant.name], contestant.helped[-1] and small["had help"]],
            td[wording.own_bid(contestant.hands[-1])],
            td[contestant.hands[-1].table.won[YOU]],
            td[signed(our_points(contestant.hands[-1]))],
            td[number(contestant.points)],
        ]
        for contestant in comparison.contestants
    )
    headings = (th(scope="col")[name] for name in ("Bid", "Tricks", "Score", "In all"))
    return section(".comparison.duel.challenge-words", aria_labelledby="duel-title")[
        h2("#duel-title.record__title")[f"Challenge · Hand {count} of {comparison.length}"],
        div(".duel__board")[table[thead[tr[td, headings]], tbody[rows]]],
        div(".duel__foot")[
            p[wording.standing(comparison)],
            plain_button(_how_played(comparison.sender), STEP_THROUGH, data_value=f"1 {count - 1}"),
        ],
    ]


def every_hand(comparison: Comparison) -> Node:
    """A table of every hand. Each cell is a button that steps through that hand."""
    contestants = comparison.contestants
    rows = (
        tr[
            th(scope="row")[place + 1],
            (_cell(contestant, column, place) for column, contestant in enumerate(contestants)),
        ]
        for place in range(len(comparison.receiver.hands))
    )
    columns = list(zip(_COLUMN_CLASSES, contestants, strict=True))
    sums = (td(class_=style)[b[number(who.points)]] for style, who in columns)
    names = (th(scope="col", class_=style)[who.name] for style, who in columns)
    notes = " ".join(wording.caveats(comparison))
    is_alone = comparison.sender.hands[0].rules.cutthroat
    return [
        bool(notes) and p(".record__note.challenge-words")[notes],
        table(".score-sheet.duel-sheet")[
            thead[tr[th(scope="col")["Hand"], names]],
            tbody[rows, tr(".duel-sheet__sum")[th(scope="row")["In all"], sums]],
        ],
        p(".footnote")[
            not is_alone and "Scores include Dottie’s part. ", "Choose a hand to step through it."
        ],
    ]


def _how_played(contestant: Contestant) -> str:
    return f"How {wording.mid_sentence(contestant.name)} played"


def _cell(contestant: Contestant, column: int, place: int) -> Node:
    hand = contestant.hands[place]
    points, took = our_points(hand), hand.table.won[YOU]
    return td(class_=_COLUMN_CLASSES[column])[
        button(type="button", data_action=STEP_THROUGH, data_value=f"{column} {place}")[
            span(".unseen")[f"{_how_played(contestant)} hand {place + 1}: "],
            small[f"Bid {wording.own_bid(hand).lower()}, took {took} "],
            b(class_={"is-loss": points < 0})[signed(points)],
            icon("down"),
        ]
    ]
