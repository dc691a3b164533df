"""What a screen reader hears of each bid, card and trick."""

from collections.abc import Iterator

from spades.app.features.watch.watching import is_move_in_reason
from spades.app.pacing.picture import Picture
from spades.app.pacing.table_picture import table_picture
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.play.table_talk import partners_remark
from spades.engine.cards import SUIT_NAMES
from spades.engine.moves import Bid, BlindSix, Look, NameSuit, Pass, Play, TalkDown
from spades.engine.seats import DOTTIE, SEAT_NAMES
from spades.ui.core.announcer import announce
from spades.ui.core.briefing import bid_stakes, count_news, itself_news, low_club_news
from spades.ui.core.news import headline, outlook, standing
from spades.ui.core.page import Page
from spades.ui.core.words import (
    bid_told,
    card_named,
    cards_counted,
    cards_named,
    leads_spades_freely,
    seat_does,
)

_YOUR_MOVE = {
    "six": "Bid blind six, or look at your cards.",
    "blind": "Bid blind nil, or look at your cards.",
    "suit": "Name a suit.",
    "bid": "Your bid.",
    "play": "Your turn.",
}


def narrate(before: Game, after: Game) -> Iterator[str]:
    seat, table = after.hand.movers[-1], after.hand.table
    pack = table.rules.pack
    match after.hand.moves[-1]:
        case move if not isinstance(move, Play) and _comes_with_its_reason(after):
            pass
        case Bid() | TalkDown() as move:
            yield f"{bid_told(before.hand.table, move)}."
            if remark := partners_remark(after.hand):
                yield f"{SEAT_NAMES[DOTTIE]} says, “{remark}”"
        case BlindSix():
            yield f"{seat_does(seat, 'bid')} blind six."
        case Look():
            offer = "blind six" if before.hand.ask == "six" else "blind nil"
            yield f"{seat_does(seat, 'turn')} down {offer}."
        case NameSuit(suit):
            yield f"{seat_does(seat, 'name')} {SUIT_NAMES[suit]}."
        case Pass(cards):
            is_ours = YOU in (seat, table.rules.partner_of(seat))
            what = cards_named(cards, pack) if is_ours else cards_counted(len(cards))
            yield f"{seat_does(seat, 'pass')} {what}."
        case Play(card):
            yield f"{seat_does(seat, 'play')} {card_named(card, pack)}."
            breaks_spades = table.spades_broken and not before.hand.table.spades_broken
            if breaks_spades and not leads_spades_freely(table.rules):
                yield "Spades are broken."
            if not table.trick:
                yield f"{seat_does(table.leader, 'take')} the trick."
    if after.tram_from is not None and before.tram_from is None:
        yield f"TRAM, “the rest are mine”: {seat_does(table.leader, 'take')} the rest."
    if after.phase == "summary":
        yield f"{headline(after.hand).text} {standing(after)}. {outlook(after)}".rstrip()
    else:
        yield from _your_move(after)


def _comes_with_its_reason(game: Game) -> bool:
    return game.is_watched and is_move_in_reason(game)


def narrate_deal(game: Game) -> Iterator[str]:
    yield f"{seat_does(game.hand.deal.dealer, 'deal')}."
    if game.hand.table.bids_itself:
        yield itself_news(game.hand.rules)
    yield from _your_move(game)


def _your_move(game: Game) -> Iterator[str]:
    if game.phase == "pass":
        yield f"Choose {cards_counted(game.hand.table.pass_size(YOU))} to pass."
    elif game.phase in _YOUR_MOVE:
        yield _YOUR_MOVE[game.phase]
    if game.phase == "bid":
        yield from bid_stakes(game.hand.view(YOU))
    elif game.phase == "play" and not game.hand.table.plays and game.hand.table.opener == YOU:
        yield low_club_news(game.hand.rules)


def _tell(picture: Picture) -> None:
    for change in picture.news:
        if change.move:
            announce(" ".join(narrate(*change.move)))
        elif change.is_deal and change.after and not change.after.kind.is_scripted:
            announce(" ".join(narrate_deal(change.after)))
    if picture.news and picture.phase == "bid":
        table = table_picture(picture)
        if count := count_news(table.view, table.counts_to):
            announce(count)


def install(page: Page) -> None:
    page.drawn.connect(_tell)
