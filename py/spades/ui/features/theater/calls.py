"""What the Herald says."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from htpy import Node, b, div, img, p, span

from spades.app.pacing.scenes import Scene, SceneKind
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.words import sentence_case
from spades.engine.cards import RANK_NAMES
from spades.engine.moves import bid_name
from spades.ui.core.news import headline
from spades.ui.core.words import card_named, is_one_set_from_losing, line_label

_WINS = ("curtain call", "match won", "game won")


class Call(NamedTuple):
    """The words for one scene."""

    heading: str
    detail: str
    brief: str  # the form to use when another scene has the heading


def call_for(scene: Scene, game: Game) -> Call:
    table, rules, seat = game.hand.table, game.hand.rules, scene.seats[0]
    roster, side = game.roster, rules.side_of(seat)
    seats = rules.sides[side]
    nil = f"{sentence_case(roster.whose(seat))} {bid_name(table.bids[seat] or 0)}"

    def about(heading: str, detail: str) -> Call:
        return Call(heading, detail, f"{heading} {detail}.")

    def plain(heading: str, detail: str) -> Call:
        return Call(heading, detail, heading)

    match scene.kind:
        case "spades drawn":
            card, pack = scene.card or 0, rules.pack
            is_plain = card not in pack.above_the_ace
            name = f"the {RANK_NAMES[pack.face(card).rank]}" if is_plain else card_named(card, pack)
            return plain("Spades are drawn!", f"{roster.does(seat, 'strike')} with {name}")
        case "nil broken":
            return plain(f"{nil} is broken!", "One trick is one too many")
        case "nil made":
            return plain(f"{nil} is made!", "Thirteen tricks, and not one taken")
        case "set":
            bid = "The blind six" if table.six == side else f"A bid of {table.contract(side)}"
            again = " again" * is_one_set_from_losing(rules, table.sets, side)
            return plain(f"{roster.does(seats, 'are')} set{again}!", f"{bid} is out of reach")
        case "blind six bid":
            return about("Blind six!", f"{roster.does(seats, 'bid')} it unseen")
        case "blind six made":
            brief = f"{roster.does(seats, 'make')} a blind six!"
            return Call("The blind six is made!", f"{roster.does(seats, 'score')} double", brief)
        case "ten for 200":
            make = roster.does(seats, "make")
            detail = f"{make} a bid of {table.contract(side)}"
            return Call("Ten for 200!", detail, f"{make} ten for 200!")
        case "all thirteen":
            heading = "All thirteen!" if rules.boston == "none" else "A Boston!"
            return about(heading, f"{roster.does(seats, 'take')} every trick")
        case "bag penalty":
            (fine,) = (line for line in game.hand.score().sides[side].lines if line.kind == "bags")
            return about(
                f"{line_label(fine, roster)}!", f"{roster.does(seats, 'pay')} {-fine.points}"
            )
        case "game won":
            return plain(f"{roster.does(seats, 'take')} the game!", "The match goes on")
        case "match won":
            whose = "yours" if any(map(roster.is_you, scene.seats)) else "over"
            return about(f"{roster.does(seats, 'win')}!", f"The match is {whose}")
        case "curtain call":
            return about("Curtain call!", f"{roster.does(seats, 'take')} a bow")


def ribbon(scenes: Sequence[Scene], game: Game) -> Node:
    """The Herald, with the first news in large type and the rest beneath it."""
    ours = game.hand.rules.sides[game.hand.rules.side_of(YOU)]

    def rank(scene: Scene) -> tuple[bool, bool, bool, int]:
        """Wins come first, then the player's news, then the partner's, each biggest first."""
        size = get_args(SceneKind).index(scene.kind)
        return scene.kind not in _WINS, YOU not in scene.seats, scene.seats[0] not in ours, size

    ranked = sorted(scenes, key=rank)
    calls = [call_for(scene, game) for scene in ranked]
    if game.hand.is_over and ranked[0].kind not in _WINS and ranked[0].seats[0] not in ours:
        # The Herald hides the headline, which may hold our news from earlier in the hand.
        news = headline(game.hand, game.roster)
        if news.stars[0] in ours:
            calls.insert(0, Call(news.text, "", news.text))
    first, *rest = calls
    # A heading that is unclear without its detail keeps it, even when other calls follow.
    beneath = [f"{first.detail}."] if first.brief != first.heading else []
    beneath += [call.brief for call in rest]
    return div(".call")[
        img(".portrait", src="art/herald.svg", alt=""),
        p[b[first.heading], " ", span[" ".join(beneath) if rest else first.detail]],
    ]
