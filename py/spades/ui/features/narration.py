"""What a screen reader hears of each bid, card and trick."""

from collections.abc import Iterator

from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.engine.cards import SUIT_NAMES, UNKNOWN
from spades.engine.moves import Bid, BlindSix, Look, NameSuit, Pass, Play, TalkDown
from spades.ui.core.announcer import announce
from spades.ui.core.briefing import bid_stakes, itself_news, low_club_news
from spades.ui.core.news import headline, outlook, standing
from spades.ui.core.page import Page
from spades.ui.core.words import (
    bid_told,
    card_named,
    cards_counted,
    cards_named,
    leads_spades_freely,
)

_YOUR_MOVE = {
    "six": "Bid blind six, or look at your cards.",
    "blind": "Bid blind nil, or look at your cards.",
    "suit": "Name a suit.",
    "bid": "Your bid.",
    "play": "Your turn.",
}


def narrate(before: Game, after: Game, remark: str = "", is_asked: bool = True) -> Iterator[str]:
    seat, table = after.hand.movers[-1], after.hand.table
    pack, roster = table.rules.pack, after.roster
    match after.hand.moves[-1]:
        case move if not isinstance(move, Play) and after.mode.tells_latest(after):
            pass
        case Bid() | TalkDown() as move:
            yield f"{bid_told(before.hand.table, move, roster)}."
            if remark:
                yield f"{roster.name(seat)} says, “{remark}”"
        case BlindSix():
            yield f"{roster.does(seat, 'bid')} blind six."
        case Look():
            offer = "blind six" if before.hand.ask == "six" else "blind nil"
            yield f"{roster.does(seat, 'turn')} down {offer}."
        case NameSuit(suit):
            yield f"{roster.does(seat, 'name')} {SUIT_NAMES[suit]}."
        case Pass(cards):
            # On a shared device, the words may still be coming when it changes hands.
            is_private = UNKNOWN in cards or len(roster.people) > 1
            what = cards_counted(len(cards)) if is_private else cards_named(cards, pack)
            yield f"{roster.does(seat, 'pass')} {what}."
        case Play(card):
            yield f"{roster.does(seat, 'play')} {card_named(card, pack)}."
            breaks_spades = table.spades_broken and not before.hand.table.spades_broken
            if breaks_spades and not leads_spades_freely(table.rules):
                yield "Spades are broken."
            if not table.trick:
                yield f"{roster.does(table.leader, 'take')} the trick."
    if after.tram_from is not None and before.tram_from is None:
        yield f"TRAM, “the rest are mine”: {roster.does(table.leader, 'take')} the rest."
    if after.phase == "summary":
        yield f"{headline(after.hand, roster).text} {standing(after)}. {outlook(after)}".rstrip()
    elif is_asked:
        yield from _your_move(after)


def narrate_deal(game: Game) -> Iterator[str]:
    yield f"{game.roster.does(game.hand.deal.dealer, 'deal')}."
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


def install(page: Page) -> None:
    def tell(picture: Picture) -> None:
        for change in picture.news:
            game = change.after
            if change.move:
                remark, is_asked = picture.partners_remark, not picture.plays_itself
                announce(" ".join(narrate(*change.move, remark, is_asked)))
            elif game and change.is_deal and not game.mode.tells_latest(game):
                announce(" ".join(narrate_deal(game)))
            elif game and change.cause == "turn":
                announce(" ".join(_your_move(game)))
        if picture.news and (note := page.bid_note):
            announce(note)

    page.drawn.connect(tell)
