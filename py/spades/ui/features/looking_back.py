"""Sheets about what has been played: the last trick, the four hands, and the score sheet."""

from collections.abc import Sequence

from htpy import Node, b, div, h3, p, section, small

from spades.app.play.settings import Settings
from spades.engine.cards import Cards
from spades.engine.hand import Hand
from spades.engine.pack import Pack
from spades.engine.seats import SEAT_NAMES, SEATS, Seat
from spades.engine.table import Table
from spades.ui.core.cards import card_corner, card_face
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import portrait
from spades.ui.core.words import cards_named, seat_bid, seat_does, side_class
from spades.ui.screens.result import score_sheet


def _last_trick(table: Table) -> Node:
    return [
        div(".trick-row")[
            (
                div(class_={"is-winner": seat == table.leader})[
                    card_face(card, pack=table.rules.pack),
                    b[SEAT_NAMES[seat]],
                    small["led" if order == 0 else None],
                ]
                for order, (seat, card) in enumerate(table.last_trick)
            )
        ],
        p(".footnote")[f"{SEAT_NAMES[table.leader]} took the trick."],
    ]


def card_spread(cards: Sequence[int], pack: Pack) -> Node:
    """A hand laid out in one overlapping row."""
    *under, top = cards
    return div(".spread")[
        (card_corner(card, pack=pack) for card in under), card_face(top, pack=pack)
    ]


def _all_hands(hand: Hand, settings: Settings) -> Node:
    def seat_row(seat: Seat, cards: Cards) -> Node:
        bid, took = seat_bid(hand.table, seat), f"took {hand.table.won[seat]}"
        return section(class_=["dealt", side_class(hand.rules, hand.rules.side_of(seat))])[
            h3[portrait(seat), SEAT_NAMES[seat], small[f"{bid}, {took}" if bid else took]],
            card_spread(settings.arrange(cards, hand.rules.pack), hand.rules.pack),
        ]

    return [
        div(".dealt-hands")[map(seat_row, SEATS, hand.deal.hands)],
        (
            p(".footnote")[f"{seat_does(s, 'pass')} {cards_named(cards, hand.rules.pack)}."]
            for s, cards in hand.passes
        ),
    ]


def install(page: Page) -> None:
    def last_trick(_: object) -> None:
        if page.game and (table := page.game.hand.table).last_trick:
            page.sheets.open(Sheet("Last trick", lambda: _last_trick(table)))

    def all_hands(_: object) -> None:
        if page.game and (hand := page.game.hand).is_over:
            settings = page.session.settings
            page.sheets.open(Sheet("All hands", lambda: _all_hands(hand, settings), is_wide=True))

    def scores(_: object) -> None:
        if game := page.game:
            page.sheets.open(Sheet("Hand by hand", lambda: score_sheet(game.match)))

    page.actions |= {"last-trick": last_trick, "all-hands": all_hands, "scores": scores}
