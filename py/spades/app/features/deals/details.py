"""Writes a hand as the text of Copy deal details."""

from collections.abc import Iterator, Sequence

from spades.app.features.deals.link import deal_link
from spades.app.features.deals.pbn import SEAT_NAMES, pbn_hands
from spades.app.features.deals.rule_words import rule_words
from spades.app.features.deals.shared import SharedDeal
from spades.app.play.game import Game
from spades.engine.cards import SUIT_NAMES, UNKNOWN, card_code
from spades.engine.hand import Deal, Hand
from spades.engine.moves import bid_name
from spades.engine.rules import Rules, Side
from spades.engine.seats import COMPASS, SEATS, Seat, left_of
from spades.engine.table import Table

TITLE = "Spades deal, format"
NEWEST_FORMAT = 2


def has_details(game: Game) -> bool:
    """Whether Copy deal details is offered: the viewer may see all hands, and the text fits."""
    deal = game.hand.deal.under(game.hand.rules)
    if deal.last_word != Deal._field_defaults["last_word"]:
        return False  # neither the text nor the link can say who bids last
    if game.hand.is_over:
        return not any(UNKNOWN in cards for cards in deal.hands)
    return "details" in game.mode.aids and not game.is_face_down


def deal_details(game: Game, address: str) -> str:
    """The text to copy. `address` is the site's address, for the link on the last line."""
    hand, rules, deal = game.hand, game.hand.rules, game.hand.deal
    levels = game.roster.levels
    were_set = ", ".join(_side_words(rules, side) for side in deal.sets)
    lines = [
        f"{TITLE} {NEWEST_FORMAT}",
        f"Rules: {rule_words(rules)}",
        f"Levels: opponents {levels.opponents.title()}, partner {levels.partner.title()}",
        f"Seats: {', '.join(map(_seat_words, SEATS))}",
        f"Dealer: {_seat_words(deal.dealer)}",
        f"Score: {_by_side(rules, deal.scores)}",
        f"Bags: {_by_side(rules, deal.bags)}",
        *[f"Hand number: {deal.number}"] * rules.counts_hands,
        *[f"Set last hand: {were_set or 'nobody'}"] * rules.two_sets,
        f'[Deal "{pbn_hands(deal.hands)}"]',
        *_moves(hand),
        f"Link: {deal_link(address, SharedDeal.of(game))}",
    ]
    return "\n".join(lines) + "\n"


def _seat_words(seat: Seat) -> str:
    return f"{SEAT_NAMES[seat]} ({COMPASS[seat].title()})"


def _side_words(rules: Rules, side: Side) -> str:
    return " and ".join(SEAT_NAMES[seat] for seat in rules.sides[side])


def _by_side(rules: Rules, figures: Sequence[int]) -> str:
    return ", ".join(f"{_side_words(rules, side)} {figure}" for side, figure in enumerate(figures))


def _bid_words(table: Table, seat: Seat, bid: int) -> str:
    if table.talked_down[left_of(seat, 2)]:
        return f"down to {table.contract(table.rules.side_of(seat))}"
    return bid_name(bid)


def _moves(hand: Hand) -> Iterator[str]:
    table = hand.table
    if table.suit is not None:
        yield f"Suit named: {SUIT_NAMES[table.suit]}"
    if table.six is not None:
        yield f"Blind six: {_side_words(hand.rules, table.six)}"
    bids = [
        f"{SEAT_NAMES[seat]} {_bid_words(table, seat, bid)}"
        for seat in table.bidding_order
        if (bid := table.first_said(seat)) is not None
    ]
    yield f"Bids: {', '.join(bids) or ('none' if table.bids_itself else 'none yet')}"
    for seat, cards in hand.passes:
        yield f"Passed: {SEAT_NAMES[seat]} {' '.join(map(card_code, cards))}"
    yield "Plays:" if table.plays else "Plays: none yet"
    for number, trick in enumerate(table.tricks(), 1):
        yield f"{number}. " + ", ".join(f"{SEAT_NAMES[s]} {card_code(card)}" for s, card in trick)
