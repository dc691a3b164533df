"""The two players' scores side by side: for one hand, and for the whole challenge."""

from htpy import Node, b, button, div, h2, p, section, small, span, table, tbody, td, th, thead, tr

from spades.app.features.challenges.comparison import Comparison, Rival
from spades.app.features.review.par import our_points
from spades.app.play.roster import YOU
from spades.app.words import number, signed
from spades.ui.core.actions import Action
from spades.ui.core.widgets import icon, plain_button
from spades.ui.features.challenges import wording

STEP_THROUGH = Action("challenge-steps")  # a hand of the challenge on the table


def last_hand(comparison: Comparison) -> Node:
    """Both players' results on the hand just played, for its summary."""
    count = len(comparison.receiver.hands)
    rows = (
        tr(class_={"is-ahead": rival == comparison.leader})[
            th(scope="row")[span[rival.name], rival.helped[-1] and small["had help"]],
            td[wording.own_bid(rival.hands[-1])],
            td[rival.hands[-1].table.won[YOU]],
            td[signed(our_points(rival.hands[-1]))],
            td[number(rival.points)],
        ]
        for rival in comparison.rivals
    )
    headings = (th(scope="col")[name] for name in ("Bid", "Tricks", "Score", "In all"))
    return section(".comparison.duel.challenge-words", aria_labelledby="duel-title")[
        h2("#duel-title.record__title")[f"Challenge · Hand {count} of {comparison.length}"],
        div(".duel__board")[table[thead[tr[td, headings]], tbody[rows]]],
        div(".duel__foot")[
            p[wording.standing(comparison)],
            plain_button(_how(comparison.sender), STEP_THROUGH, data_value=f"1 {count - 1}"),
        ],
    ]


def every_hand(comparison: Comparison, action: Action) -> Node:
    """Each cell is a button for `action`, whose value is its column and its row."""
    rivals = comparison.rivals
    rows = (
        tr[
            th(scope="row")[place + 1],
            (_cell(rival, column, place, action) for column, rival in enumerate(rivals)),
        ]
        for place in range(len(comparison.receiver.hands))
    )
    sums = (td(class_=_tone(n))[b[number(rival.points)]] for n, rival in enumerate(rivals))
    names = (th(scope="col", class_=_tone(n))[rival.name] for n, rival in enumerate(rivals))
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


def _how(rival: Rival) -> str:
    return f"How {wording.mid_sentence(rival.name)} played"


def _tone(column: int) -> str:
    return "duel-sheet__other" if column else "us"


def _cell(rival: Rival, column: int, place: int, action: Action) -> Node:
    hand = rival.hands[place]
    points, took = our_points(hand), hand.table.won[YOU]
    return td(class_=_tone(column))[
        button(type="button", data_action=action, data_value=f"{column} {place}")[
            span(".unseen")[f"{_how(rival)} hand {place + 1}: "],
            small[f"Bid {wording.own_bid(hand).lower()}, took {took} "],
            b(class_={"is-loss": points < 0})[signed(points)],
            icon("down"),
        ]
    ]
