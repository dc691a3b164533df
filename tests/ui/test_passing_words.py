"""What the page says for a moment: a slip that needs no answer, and a word while Hint thinks."""

from types import SimpleNamespace

import pytest
from games import at_phase

from spades.app.pacing.picture import Cues, Picture
from spades.app.play.change import Change
from spades.ui.browser.dom import markup
from spades.ui.core import notices
from spades.ui.features import aids

YOURS, THEIRS = at_phase("play"), at_phase("wait")


@pytest.mark.parametrize(
    ("change", "stays"),
    [
        (Change(YOURS, THEIRS, "move"), False),
        (Change(YOURS, None, "end"), False),
        (Change(THEIRS, YOURS, "move"), True),
        (Change(YOURS, YOURS, "settings"), True),
    ],
)
def test_a_mention_stays_until_the_player_goes_on(monkeypatch, change, stays):
    painted = []
    monkeypatch.setattr(notices, "by_id", str)
    monkeypatch.setattr(notices, "paint", lambda _, slips: painted.append(markup(slips)))
    slips = notices.Notices()
    slips.mention("import", "Imported.")
    slips.mention("link", "Rules set.")
    slips.show("link", "A broken link.")
    slips.follow(Picture(news=(change,)))
    assert ("Imported." in painted[-1], "A broken link." in painted[-1]) == (stays, True)


@pytest.mark.parametrize(("slices", "said"), [(3, []), (30, ["Thinking…"])])
def test_only_a_slow_hint_says_that_it_is_thinking(monkeypatch, slices, said):
    clock = SimpleNamespace(now=iter(range(0, 10_000, 100)).__next__)
    monkeypatch.setattr(aids, "window", SimpleNamespace(performance=clock))
    heard = []

    def say(message):
        heard.append(message)
        page.picture = Picture(cues=Cues(message))

    page = SimpleNamespace(picture=Picture(), say=say)
    assert len([*aids._saying_if_slow(page, iter([None] * slices))]) == slices
    assert heard == said
