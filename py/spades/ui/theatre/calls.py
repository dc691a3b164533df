"""What the Herald says."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from htpy import Node, b, div, img, p, span

from spades.app.game import Game
from spades.app.scenes import Scene, SceneKind
from spades.engine.cards import RANK_NAMES, rank_of
from spades.engine.moves import bid_name
from spades.engine.seats import YOU, possessive
from spades.ui.words import number, seat_does, sentence_case, side_does, side_name


class Call(NamedTuple):
    cry: str
    detail: str
    brief: str  # both in one, for when he has bigger news


def call_for(scene: Scene, game: Game) -> Call:
    table, rules, seat = game.hand.table, game.hand.rules, scene.seats[0]
    side = rules.side_of(seat)
    names = side_name(rules, side, "and")
    nil = f"{sentence_case(possessive(seat))} {bid_name(table.bids[seat] or 0)}"

    def about(cry: str, detail: str) -> Call:
        return Call(cry, detail, f"{cry} {detail}.")

    def plain(cry: str, detail: str) -> Call:
        return Call(cry, detail, cry)

    match scene.kind:
        case "spades drawn":
            rank = RANK_NAMES[rank_of(scene.card or 0)]
            return plain("Spades are drawn!", f"{seat_does(seat, 'strike')} with the {rank}")
        case "nil broken":
            return plain(f"{nil} is broken!", "One trick is one too many")
        case "nil made":
            return plain(f"{nil} is made!", "Thirteen tricks, and not one taken")
        case "set":
            verb = "is" if len(scene.seats) == 1 and seat != YOU else "are"
            return plain(f"{names} {verb} set!", f"A bid of {table.contract(side)} is out of reach")
        case "all thirteen":
            return about("All thirteen!", f"{side_does(rules, side, 'take')} every trick")
        case "ten bags":
            lines = game.hand.score().sides[side].lines
            fine = -sum(line.points for line in lines if line.kind == "bags")
            return about("Ten bags!", f"{side_does(rules, side, 'pay')} {number(fine)}")
        case "game won":
            return plain(f"{side_does(rules, side, 'take')} the game!", "The match goes on")
        case "match won":
            whose = "yours" if YOU in scene.seats else "over"
            return about(f"{side_does(rules, side, 'win')}!", f"The match is {whose}")
        case "curtain call":
            return about("Curtain call!", f"{side_does(rules, side, 'take')} a bow")


def ribbon(scenes: Sequence[Scene], game: Game) -> Node:
    """The Herald, with the biggest news in large type and the rest beneath it."""
    ranked = sorted(scenes, key=lambda scene: get_args(SceneKind).index(scene.kind))
    first, *rest = (call_for(scene, game) for scene in ranked)
    # A cry that can't stand alone keeps its detail, whatever else there is to say.
    small_print = [f"{first.detail}."] if first.brief != first.cry else []
    small_print += [call.brief for call in rest]
    return div(".call")[
        img(".portrait", src="art/herald.svg", alt=""),
        p[b[first.cry], " ", span[" ".join(small_print) if rest else first.detail]],
    ]
