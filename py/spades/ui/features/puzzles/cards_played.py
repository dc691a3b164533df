"""What a player who had watched the whole hand would know."""

from collections.abc import Iterator

from htpy import Node, div, h3, li, p, section, small, span, table, tbody, td, th, thead, tr, ul

from spades.app.play.roster import YOU, Roster
from spades.engine.cards import SUIT_NAMES, SUITS, Suit
from spades.engine.seats import SEATS
from spades.engine.table import Table, Trick, winning_play
from spades.engine.view import View
from spades.ui.core.cards import card_chip


def cards_played(view: View, roster: Roster) -> Node:
    tricks = list(view.table.tricks())
    if not tricks:
        return p(".prose")["No card has been played yet."]
    heads = (th(scope="col")[name] for name in ("Trick", *map(roster.name, SEATS)))
    return div(".played")[
        section[
            h3(".record__title")["Still in the other hands"],
            ul(".played__out")[(_still_out(view, roster, suit) for suit in SUITS)],
        ],
        section[
            h3(".record__title")["Trick by trick"],
            table(".played__tricks")[
                thead[tr[heads]],
                tbody[(_row(view.table, number, trick) for number, trick in enumerate(tricks, 1))],
            ],
            p(".footnote")["An arrow marks the lead, and gold the winner."],
        ],
    ]


def _still_out(view: View, roster: Roster, suit: Suit) -> Node:
    pack, name = view.rules.pack, SUIT_NAMES[suit]
    seen = {*view.hand, *(card for _, card in view.table.plays)}
    chips = [card_chip(card, pack) for card in reversed(pack.suits[suit]) if card not in seen]
    void = sorted(set(_shown_out(view.table, suit)))
    verb = "has" if len(void) == 1 else "have"
    note = bool(chips and void) and small[f"{roster.name(void)} {verb} none"]
    return li[span[name.capitalize()], div[chips or small["None"], note]]


def _shown_out(shown: Table, suit: Suit) -> Iterator[int]:
    suit_of = shown.rules.pack.suit_of
    for trick in shown.tricks():
        if suit_of(trick[0][1]) == suit:
            yield from (seat for seat, card in trick if seat != YOU and suit_of(card) != suit)


def _row(shown: Table, number: int, trick: Trick) -> Node:
    cards = dict(trick)
    winner = winning_play(shown.rules, trick)[0] if len(trick) == len(SEATS) else None

    def cell(seat: int) -> Node:
        marks = {"led": seat == trick[0][0], "won": seat == winner}
        return td(class_={f"has-{mark}": is_so for mark, is_so in marks.items()})[
            seat in cards and card_chip(cards[seat], shown.rules.pack),
            (span(".unseen")[f", {mark}"] for mark, is_so in marks.items() if is_so),
        ]

    return tr[th(scope="row")[number], map(cell, SEATS)]
