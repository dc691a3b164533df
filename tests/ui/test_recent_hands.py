from games import at_phase
from keeping import TODAY

from spades.app.features.statistics.history import PastHand
from spades.ui.browser.dom import markup
from spades.ui.features.statistics.recent import recent_hands


def test_stored_text_stays_text():
    past = PastHand.of(at_phase("summary"), TODAY)._replace(id='"><img>', game="<img>{id}")
    html = markup(recent_hands((past,)))
    assert "<img" not in html and "&lt;img&gt;{id}" in html
