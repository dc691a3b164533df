"""What Watch a hand shows in place of the player's cards: the reason, and all four hands."""

from htpy import Node, b, div, p, section, span

from spades.app.play.game import Game
from spades.app.play.roster import Roster
from spades.app.play.settings import Settings
from spades.app.words import sentence_case
from spades.engine.cards import HAND_SIZE, SUIT_NAMES, card_code, parse_card
from spades.engine.moves import Bid, BlindSix, Look, NameSuit, Pass, Play, TalkDown
from spades.engine.seats import COMPASS, SEATS
from spades.ui.browser.dom import by_id, keep_children, paint, set_attributes
from spades.ui.core.cards import card_chip, card_face
from spades.ui.core.words import bid_told, side_class


def frame(roster: Roster) -> Node:
    return section("#watch.watch", aria_label="Watch a hand")[
        p("#watch-reason.watch__reason"),
        (
            div(id=f"open-{seat}", role="group", aria_label=_whose(roster, seat))[
                b(aria_hidden="true")[roster.name(seat)], div(".open-hand__cards")
            ]
            for seat in SEATS
        ),
    ]


def _whose(roster: Roster, seat: int) -> str:
    return f"{sentence_case(roster.whose(seat))} hand"


def draw(game: Game, reason: str, settings: Settings) -> None:
    hand, pack = game.hand, game.hand.rules.pack
    paint(by_id("watch-reason"), caption(game, reason))
    for seat, held in enumerate(hand.held):
        row = by_id(f"open-{seat}")
        side = side_class(hand.rules, hand.rules.side_of(seat))
        has_moved = " has-moved" * (hand.movers[-1:] == (seat,))
        set_attributes(
            row,
            {
                "class": f"open-hand open-hand--{COMPASS[seat]} {side}{has_moved}",
                "style": f"--places:{max(len(held), HAND_SIZE)}",
            },
        )
        codes = map(card_code, settings.arrange(held, pack))
        keep_children(
            row.lastElementChild, codes, lambda code: card_face(parse_card(code), pack=pack)
        )


def caption(game: Game, reason: str) -> Node:
    if not game.mode.tells_latest(game):
        return span[b[_last_move(game)], " ", reason]
    # A reason may call a card only "the 8".
    move = game.hand.moves[-1]
    return span[
        isinstance(move, Play) and [b[card_chip(move.card, game.hand.rules.pack)], " "], reason
    ]


def _last_move(game: Game) -> Node:
    hand, pack, roster = game.hand, game.hand.rules.pack, game.roster
    if not hand.moves:
        return "The Company plays."
    seat = hand.movers[-1]
    match hand.moves[-1]:
        case Play(card):
            return [roster.does(seat, "play"), " ", card_chip(card, pack)]
        case Pass(cards):
            chips = [[" ", card_chip(card, pack)] for card in pack.sorted(cards)]
            return [roster.does(seat, "pass"), chips]
        case Bid() | TalkDown() as move:
            return f"{bid_told(hand.rewound(len(hand.moves) - 1).table, move, roster)}."
        case NameSuit(suit):
            return f"{roster.does(seat, 'name')} {SUIT_NAMES[suit]}."
        case BlindSix():
            return f"{roster.does(seat, 'bid')} blind six."
        case Look():
            return f"{roster.does(seat, 'look')}."
