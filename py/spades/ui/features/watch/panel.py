"""What Watch a hand shows in place of the player's cards: the reason, and all four hands."""

from htpy import Node, b, div, p, section, span

from spades.app.play.game import Game
from spades.app.play.roster import Roster
from spades.app.play.settings import Settings
from spades.app.words import sentence_case
from spades.engine.cards import HAND_SIZE, card_code, parse_card
from spades.engine.moves import Look, Play
from spades.engine.seats import COMPASS, SEATS
from spades.ui.browser.dom import by_id, keep_children, paint
from spades.ui.core.cards import card_chip, card_chips, card_face
from spades.ui.core.words import cards_of, move_told, move_verb, side_class


def frame(roster: Roster) -> Node:
    return section("#watch.watch", aria_label="Watch a hand")[
        p("#watch-reason.watch__reason"),
        (
            div(
                id=f"open-{seat}",
                role="group",
                aria_label=f"{sentence_case(roster.whose(seat))} hand",
            )[b(aria_hidden="true")[roster.name(seat)], div(".open-hand__cards")]
            for seat in SEATS
        ),
    ]


def draw(game: Game, reason: str, settings: Settings) -> None:
    hand, pack = game.hand, game.hand.rules.pack
    paint(by_id("watch-reason"), caption(game, reason))
    for seat, held in enumerate(hand.held):
        row = by_id(f"open-{seat}")
        side = side_class(hand.rules, hand.rules.side_of(seat))
        has_moved = " has-moved" * (hand.movers[-1:] == (seat,))
        row.className = f"open-hand open-hand--{COMPASS[seat]} {side}{has_moved}"
        row.style.setProperty("--places", str(max(len(held), HAND_SIZE)))
        codes = map(card_code, settings.arrange(held, pack))
        keep_children(row.lastElementChild, codes, lambda code: card_face(parse_card(code), pack))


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
    seat, move = hand.movers[-1], hand.moves[-1]
    if cards := cards_of(move):
        return [roster.does(seat, move_verb(move)), " ", card_chips(cards, pack)]
    if move == Look():
        return f"{roster.does(seat, 'look')}."
    return f"{move_told(seat, move, hand.rewound(len(hand.moves) - 1).table, roster)}."
