"""What a screen reader hears of each bid, card and trick."""

from collections.abc import Iterator

from spades.app.game import Game
from spades.app.picture import Picture
from spades.engine.cards import SUIT_NAMES, card_name
from spades.engine.moves import Bid, BlindSix, Look, NameSuit, Pass, Play, bid_name
from spades.engine.seats import YOU
from spades.ui.core.announcer import announce
from spades.ui.core.news import headline, standing, why_it_ended
from spades.ui.core.page import Page
from spades.ui.core.words import cards_named, seat_does

_YOUR_MOVE = {
    "blind": "Bid blind nil, or look at your cards.",
    "suit": "Name a suit.",
    "bid": "Your bid.",
    "pass": "Choose cards to pass.",
    "play": "Your turn.",
}


def narrate(before: Game, after: Game) -> Iterator[str]:
    seat, table = after.hand.movers[-1], after.hand.table
    match after.hand.moves[-1]:
        case Bid(tricks):
            yield f"{seat_does(seat, 'bid')} {bid_name(tricks)}."
        case BlindSix():
            yield f"{seat_does(seat, 'bid')} blind six."
        case Look():
            offer = "blind six" if before.hand.ask == "six" else "blind nil"
            yield f"{seat_does(seat, 'turn')} down {offer}."
        case NameSuit(suit):
            yield f"{seat_does(seat, 'name')} {SUIT_NAMES[suit]}."
        case Pass(cards):
            is_ours = YOU in (seat, table.rules.partner_of(seat))
            yield f"{seat_does(seat, 'pass')} {cards_named(cards) if is_ours else 'two cards'}."
        case Play(card):
            yield f"{seat_does(seat, 'play')} the {card_name(card)}."
            if table.spades_broken and not before.hand.table.spades_broken:
                yield "Spades are broken."
            if not table.trick:
                yield f"{seat_does(table.leader, 'take')} the trick."
    if after.tram_from is not None and before.tram_from is None:
        yield f"TRAM: {seat_does(table.leader, 'take')} the rest."
    if after.phase == "summary":
        yield f"{headline(after.hand).text} {standing(after)}. {why_it_ended(after)}".rstrip()
    elif after.phase in _YOUR_MOVE:
        yield _YOUR_MOVE[after.phase]


def _tell(picture: Picture) -> None:
    for change in picture.news:
        if change.move:
            announce(" ".join(narrate(*change.move)))
        elif change.is_deal and (game := change.after):
            dealer = seat_does(game.hand.deal.dealer, "deal")
            announce(f"{dealer}. {_YOUR_MOVE.get(game.phase, '')}")


def install(page: Page) -> None:
    page.drawn.connect(_tell)
