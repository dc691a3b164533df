"""What a challenge's comparison says."""

import pytest
from keeping import SAVES

from spades.app.features.challenges.comparison import Comparison
from spades.app.features.challenges.link import find_challenge
from spades.ui.features.challenges import wording

_, TIED, _, WON = map(find_challenge, (SAVES / "challenge-links.txt").read_text().split())


@pytest.mark.parametrize(
    ("reply", "viewer", "standing", "verdict"),
    [
        (TIED, "receiver", "Level with Sam.", "The challenge is a tie."),
        (WON, "receiver", "You lead Zoë <b>& by 100.", "You win the challenge!"),
        (WON, "sender", "Your friend leads you by 100.", "Your friend wins the challenge!"),
    ],
)
def test_each_viewer_is_told_who_is_ahead(reply, viewer, standing, verdict):
    comparison = Comparison.of(reply._replace(reply=reply.reply._replace(name="")), viewer)
    assert (wording.standing(comparison), wording.verdict(comparison)) == (standing, verdict)


def test_help_another_version_and_an_early_end_are_told():
    assert list(wording.caveats(Comparison.of(TIED, "sender"))) == []
    short = TIED.reply._replace(moves=TIED.reply.moves[:2], helped=(True, True), version=bytes(4))
    sent = TIED.sent._replace(helped=(False, True, True))
    *notes, versions = wording.caveats(
        Comparison.of(TIED._replace(sent=sent, reply=short), "sender")
    )
    assert notes == [
        "Bea’s match ended at hand 2 of 3, so no more count.",
        "You had help in hand 2.",
        "Bea had help in every hand.",
    ]
    assert "different versions" in versions
    assert wording.helped_hands((True, True, False, True)) == "hands 1, 2 and 4"
