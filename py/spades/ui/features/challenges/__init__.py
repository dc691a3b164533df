"""Challenge a friend: sending one, opening one, and comparing. See docs/challenges.md."""

from spades.app.features.challenges.tracker import ChallengeTracker
from spades.ui.browser.dom import root
from spades.ui.core.dates import local_date
from spades.ui.core.page import Page
from spades.ui.features.challenges import listing, playing
from spades.ui.features.challenges.opening import Opener
from spades.ui.features.challenges.sending import Sender


def install(page: Page) -> None:
    tracker = ChallengeTracker(page.session, local_date, root.getAttribute("data-version") or "")
    sender = Sender(page, tracker)
    playing.install(page, tracker, sender)
    listing.install(page, tracker, Opener(page, tracker, sender))
