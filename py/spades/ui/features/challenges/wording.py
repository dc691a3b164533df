"""What a comparison comes to, in words."""

from collections.abc import Iterator

from spades.app.features.challenges.comparison import Comparison, Rival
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


def _does(rival: Rival, verb: str) -> str:
    return f"{rival.name} {verb}{'' if rival.is_viewer else 's'}"


def _whose(rival: Rival) -> str:
    return "Your" if rival.is_viewer else f"{rival.name}’s"


def standing(comparison: Comparison) -> str:
    """It names the other player, since the summary also says who leads the match."""
    first, second = comparison.rivals
    if leader := comparison.leader:
        trailer = second if leader is first else first
        return f"{_does(leader, 'lead')} {mid_sentence(trailer.name)} by {comparison.margin}."
    return f"Level with {mid_sentence(second.name)}."


def verdict(comparison: Comparison) -> str:
    leader = comparison.leader
    return f"{_does(leader, 'win')} the challenge!" if leader else "The challenge is a tie."


def final_points(comparison: Comparison) -> str:
    points = sorted((rival.points for rival in comparison.rivals), reverse=True)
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
        whose = _whose(comparison.receiver)
        yield f"{whose} match ended at hand {played} of {comparison.length}, so no more count."
    for rival in comparison.rivals:
        if any(rival.helped):
            yield f"{rival.name} had help in {helped_hands(rival.helped)}."
    if not comparison.is_same_version:
        yield f"The two were played on different versions of the game, {DIFFERENT_VERSIONS}"
