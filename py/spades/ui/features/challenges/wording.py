"""Sentences about who leads or has won a challenge."""

from collections.abc import Iterator

from spades.app.features.challenges.comparison import Comparison, Contestant
from spades.app.play.roster import YOU
from spades.app.words import counted, number, sentence_case
from spades.bots.reasons.words import listed
from spades.engine.hand import Hand
from spades.ui.core.words import seat_bid

DIFFERENT_VERSIONS = "so Earl, Dottie and Frank may not play quite alike."
_DESCRIPTIONS = ("You", "Your friend", "The friend", "The challenger")


def mid_sentence(name: str) -> str:
    return name.lower() if name in _DESCRIPTIONS else name


def own_bid(hand: Hand) -> str:
    return sentence_case(seat_bid(hand.table, YOU).removeprefix("bid ")) or "None"


def _does(contestant: Contestant, verb: str) -> str:
    return f"{contestant.name} {verb}{'' if contestant.is_viewer else 's'}"


def standing(comparison: Comparison) -> str:
    """Who leads the challenge. It names both, since the summary also says who leads the match."""
    first, second = comparison.contestants
    if leader := comparison.leader:
        trailer = second if leader is first else first
        return f"{_does(leader, 'lead')} {mid_sentence(trailer.name)} by {comparison.margin}."
    return f"Level with {mid_sentence(second.name)}."


def verdict(comparison: Comparison) -> str:
    leader = comparison.leader
    return f"{_does(leader, 'win')} the challenge!" if leader else "The challenge is a tie."


def final_points(comparison: Comparison) -> str:
    points = sorted((contestant.points for contestant in comparison.contestants), reverse=True)
    hands = counted(len(comparison.receiver.hands), "hand")
    return f"{' to '.join(map(number, points))}, over {hands}"


def helped_hands(helped: tuple[bool, ...]) -> str:
    hands = [str(hand) for hand, is_helped in enumerate(helped, 1) if is_helped]
    if len(hands) == 1:
        return f"hand {hands[0]}"
    return "every hand" if all(helped) else f"hands {listed(hands)}"


def caveats(comparison: Comparison) -> Iterator[str]:
    played = len(comparison.receiver.hands)
    if played < comparison.length:
        whose = "Your" if comparison.receiver.is_viewer else f"{comparison.receiver.name}’s"
        yield f"{whose} match ended at hand {played} of {comparison.length}, so no more count."
    for contestant in comparison.contestants:
        if any(contestant.helped):
            yield f"{contestant.name} had help in {helped_hands(contestant.helped)}."
    if not comparison.is_same_version:
        yield f"The two were played on different versions of the game, {DIFFERENT_VERSIONS}"
