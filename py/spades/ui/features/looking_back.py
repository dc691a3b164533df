"""Sheets about what has been played: the last trick, the four hands, and the score sheet."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, div, h3, p, section, small

from spades.app.play.roster import Roster
from spades.app.play.settings import Settings
from spades.engine.cards import Cards
from spades.engine.hand import Hand
from spades.engine.pack import Pack
from spades.engine.seats import SEATS, Seat
from spades.engine.table import Table
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.cards import card_corner, card_face, trick_row
from spades.ui.core.controls import Shortcut, offer
from spades.ui.core.page import Page, Section
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button, portrait
from spades.ui.core.words import cards_named, seat_bid, side_class
from spades.ui.screens.result import score_sheet

_ALL_HANDS = Action("all-hands")

offer(
    Shortcut("l", actions.LAST_TRICK, "Last trick"),
    Shortcut("s", actions.SCORES, "The score, hand by hand"),
)


def _last_trick(table: Table, roster: Roster) -> Node:
    return [
        trick_row(table.last_trick, table.rules, roster),
        p(".footnote")[f"{roster.name(table.leader)} took the trick."],
    ]


def card_spread(cards: Sequence[int], pack: Pack) -> Node:
    """A hand laid out in one overlapping row."""
    *under, top = cards
    return div(".spread")[
        (card_corner(card, pack=pack) for card in under), card_face(top, pack=pack)
    ]


def _all_hands(hand: Hand, roster: Roster, settings: Settings) -> Node:
    def seat_row(seat: Seat, cards: Cards) -> Node:
        bid, took = seat_bid(hand.table, seat), f"took {hand.table.won[seat]}"
        return section(class_=["dealt", side_class(hand.rules, hand.rules.side_of(seat))])[
            h3[
                portrait(roster.faces[seat]),
                roster.name(seat),
                small[f"{bid}, {took}" if bid else took],
            ],
            card_spread(settings.arrange(cards, hand.rules.pack), hand.rules.pack),
        ]

    return [
        div(".dealt-hands")[map(seat_row, SEATS, hand.deal.hands)],
        (
            p(".footnote")[f"{roster.does(s, 'pass')} {cards_named(cards, hand.rules.pack)}."]
            for s, cards in hand.passes
        ),
    ]


def install(page: Page) -> None:
    def last_trick(_: object) -> None:
        if (game := page.game) and game.hand.table.last_trick:
            page.sheets.open(Sheet("Last trick", lambda: _last_trick(game.hand.table, game.roster)))

    def all_hands(_: object) -> None:
        if (game := page.game) and game.shows_every_card:
            body = partial(_all_hands, game.hand, game.roster, page.session.settings)
            page.sheets.open(Sheet("All hands", body, is_wide=True))

    def scores(_: object) -> None:
        if game := page.game:
            body = [score_sheet(game.match, game.roster), page.sections("score notes")]
            page.sheets.open(Sheet("Hand by hand", lambda: body))

    def all_hands_button() -> Node:
        is_known = page.game and page.game.shows_every_card
        return plain_button("Show all hands", _ALL_HANDS, disabled=not is_known)

    page.add(Section("summary buttons", 10, all_hands_button))
    page.handle({actions.LAST_TRICK: last_trick, _ALL_HANDS: all_hands, actions.SCORES: scores})
