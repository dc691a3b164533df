from games import at_phase, play_on
from keeping import TODAY
from ui.test_talking_down import to_speak

from spades.app.features.statistics.history import PastHand
from spades.app.play.roster import YOU
from spades.engine.moves import TalkDown
from spades.ui.browser.dom import markup
from spades.ui.features.statistics.recent import recent_hands


def test_stored_text_stays_text():
    past = PastHand.of(at_phase("summary"), TODAY)._replace(id='"><img>', game="<img>{id}")
    html = markup(recent_hands((past,)))
    assert "<img" not in html and "&lt;img&gt;{id}" in html


def test_a_talked_down_hand_is_listed_by_its_contract():
    game = to_speak(YOU, partners_count=8).after(TalkDown(6))
    while not game.hand.is_over:
        game = play_on(game)
    assert "Bid 6 in all, took" in markup(recent_hands((PastHand.of(game, TODAY),)))
