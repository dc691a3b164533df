"""Played: what a player who had watched the whole hand would know."""

from collections.abc import Iterator
from functools import partial

from htpy import Node, div, h3, li, p, section, small, span, table, tbody, td, th, thead, tr, ul

from spades.app.pacing.picture import Picture
from spades.app.play.roster import YOU, Roster
from spades.engine.cards import SUIT_NAMES, SUITS, Suit
from spades.engine.seats import SEATS
from spades.engine.table import Table, Trick, winning_play
from spades.engine.view import View
from spades.ui.core.actions import Action
from spades.ui.core.cards import card_chip
from spades.ui.core.controls import Control, Shortcut, offer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet

_PLAYED = Action("cards-played")


def _is_offered(picture: Picture) -> bool:
    return bool(picture.game and "played" in picture.game.mode.aids and picture.screen == "table")


def _has_cards(picture: Picture) -> bool:
    return bool(picture.game and picture.game.hand.table.plays)


offer(
    Control("toolbar", 50, _PLAYED, "Played", "eye", _is_offered, _has_cards),
    Shortcut("p", _PLAYED, "Cards played"),
)


def cards_played(view: View, roster: Roster) -> Node:
    tricks = list(view.table.tricks())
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


def install(page: Page) -> None:
    def show(_: object) -> None:
        if (game := page.game) and _is_offered(page.picture) and _has_cards(page.picture):
            page.session.mark_helped()
            body = partial(cards_played, game.hand.view(YOU), game.roster)
            page.sheets.open(Sheet("Cards played", body, is_wide=True))

    page.handle({_PLAYED: show})
