"""What a comparison comes to, in words."""

from collections.abc import Iterator

from spades.app.challenges.comparison import Comparison, Rival
from spades.engine.hand import Hand
from spades.engine.seats import YOU
from spades.ui.core.words import counted, number, seat_bid, sentence_case

DIFFERENT_VERSIONS = "so Earl, Dottie and Frank may not play quite alike."
_DESCRIPTIONS = ("You", "Your friend", "The friend", "The challenger")


def mid_sentence(name: str) -> str:
    return name.lower() if name in _DESCRIPTIONS else name


def own_bid(hand: Hand) -> str:
    return sentence_case(seat_bid(hand.table, YOU).removeprefix("bid ")) or "None"


def _does(rival: Rival, verb: str) -> str:
    return f"{rival.name} {verb}{'' if rival.is_viewer else 's'}"


def _whose(rival: Rival) -> str:
    return "Your" if rival.is_viewer else f"{rival.name}’s"


def standing(comparison: Comparison) -> str:
    leader = comparison.leader
    return f"{_does(leader, 'lead')} by {comparison.margin}." if leader else "All level."


def verdict(comparison: Comparison) -> str:
    leader = comparison.leader
    return f"{_does(leader, 'win')} the challenge!" if leader else "The challenge is a tie."


def final_points(comparison: Comparison) -> str:
    points = sorted((rival.points for rival in comparison.rivals), reverse=True)
    hands = counted(len(comparison.receiver.hands), "hand")
    return f"{' to '.join(map(number, points))}, over {hands}"


def endings(comparison: Comparison) -> Iterator[str]:
    """How the two matches stood when the comparison stopped."""
    played = len(comparison.receiver.hands)
    for rival in comparison.rivals:
        if rival.winner is not None:
            is_won = rival.winner == rival.hands[-1].rules.side_of(YOU)
            yield f"{_whose(rival)} match was {'won' if is_won else 'lost'} in hand {played}."
    if played < comparison.length:
        yield f"That was {played} of the {comparison.length} deals, so the rest don’t count."


def caveats(comparison: Comparison) -> Iterator[str]:
    for rival in comparison.rivals:
        if hands := [str(n) for n, is_helped in enumerate(rival.helped, 1) if is_helped]:
            which = " and ".join(filter(None, (", ".join(hands[:-1]), hands[-1])))
            yield f"{rival.name} had help in hand{'s' * (len(hands) > 1)} {which}."
    if not comparison.is_same_version:
        yield f"The two were played on different versions of the game, {DIFFERENT_VERSIONS}"
