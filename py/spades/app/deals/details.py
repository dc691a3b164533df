"""Writes a hand as the text of Copy deal details."""

from collections.abc import Iterator, Sequence

from spades.app.deals.link import deal_link
from spades.app.deals.pbn import COMPASS, pbn_hands
from spades.app.deals.shared import SharedDeal
from spades.app.game import Game
from spades.engine.cards import SUIT_NAMES, card_code
from spades.engine.hand import Hand
from spades.engine.moves import bid_name
from spades.engine.rules import Rules
from spades.engine.seats import SEAT_NAMES, SEATS, Seat, clockwise_from
from spades.engine.variations import HOUSES

TITLE = "Spades deal, format"
FORMAT = 1
SWITCHES = {"bag penalty": "bag_penalty", "blind nil": "blind_nil", "cutthroat": "cutthroat"}


def deal_details(game: Game, address: str) -> str:
    """`address` is where the game is hosted, for the link."""
    hand, rules, deal = game.hand, game.hand.rules, game.hand.deal
    switches = (
        f"{words} {'on' if getattr(rules, name) else 'off'}" for words, name in SWITCHES.items()
    )
    lines = [
        f"{TITLE} {FORMAT}",
        f"Rules: {rules.variation_title} game, to {rules.target}, {', '.join(switches)}, "
        f"{HOUSES[rules.house].title} house",
        f"Levels: {', '.join(f'{who} {lv.title()}' for who, lv in game.levels._asdict().items())}",
        f"Seats: {', '.join(map(_seated, SEATS))}",
        f"Dealer: {_seated(deal.dealer)}",
        f"Score: {_by_side(rules, deal.scores)}",
        f"Bags: {_by_side(rules, deal.bags)}",
        f'[Deal "{pbn_hands(deal.hands)}"]',
        *_moves(hand),
        f"Link: {deal_link(address, SharedDeal.of(game))}",
    ]
    return "\n".join(lines) + "\n"


def _seated(seat: Seat) -> str:
    return f"{SEAT_NAMES[seat]} ({COMPASS[seat]})"


def _by_side(rules: Rules, figures: Sequence[int]) -> str:
    return ", ".join(
        f"{' and '.join(SEAT_NAMES[seat] for seat in seats)} {figure}"
        for seats, figure in zip(rules.sides, figures, strict=True)
    )


def _moves(hand: Hand) -> Iterator[str]:
    table = hand.table
    if table.suit is not None:
        yield f"Suit named: {SUIT_NAMES[table.suit]}"
    bids = [
        f"{SEAT_NAMES[seat]} {bid_name(bid)}"
        for seat in clockwise_from(table.first_bidder)
        if (bid := table.bids[seat]) is not None
    ]
    yield f"Bids: {', '.join(bids) or 'none yet'}"
    for seat, cards in hand.passes:
        yield f"Passed: {SEAT_NAMES[seat]} {' '.join(map(card_code, cards))}"
    yield "Plays:" if table.plays else "Plays: none yet"
    for number, trick in enumerate(table.tricks(), 1):
        yield f"{number}. " + ", ".join(f"{SEAT_NAMES[s]} {card_code(card)}" for s, card in trick)
