"""What a challenge adds to the screens: its button on a result, its summaries, its own result."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from htpy import Node, div, footer, section

from spades.app.features.challenges.challenge import Challenge, can_be_sent
from spades.app.features.challenges.mode import ChallengeMode, challenge_of
from spades.app.features.challenges.tracker import ChallengeTracker
from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.engine.errors import SpadesError
from spades.ui.browser.timer import Timer
from spades.ui.core import actions
from spades.ui.core.actions import Action
from spades.ui.core.announcer import announce
from spades.ui.core.curtains import curtains
from spades.ui.core.news import Headline
from spades.ui.core.page import OwnScreen, Page, Section
from spades.ui.core.widgets import plain_button, primary_button
from spades.ui.features.challenges import scores, wording
from spades.ui.features.challenges.sending import Sender
from spades.ui.screens.summary import marquee

_SEND, _REPLY = Action("challenge"), Action("challenge-reply")


def _result(page: Page, tracker: ChallengeTracker, game: Game) -> Node:
    comparison = tracker.comparison(game)
    assert comparison is not None
    is_won = comparison.leader == comparison.receiver
    rules = game.hand.rules
    news = Headline(wording.verdict(comparison), rules.sides[rules.side_of(YOU)] * is_won, is_won)
    return [
        curtains(short=True),
        marquee(game.roster, news, wording.final_points(comparison), ""),
        section(".playbill.playbill--result", aria_label="The result")[
            div(".playbill__body", tabindex="0", role="group", aria_label="Scores")[
                scores.every_hand(comparison)
            ],
            footer(".playbill__actions")[
                primary_button("Send a reply", _REPLY, autofocus=True),
                plain_button(page.picture.way_back or "Done", actions.LEAVE),
            ],
        ],
    ]


def _replaying(challenge: Challenge) -> Iterator[None]:
    """Replay the sender's hands now, so that they are cached when the summary needs them."""
    yield
    with suppress(SpadesError):
        yield from challenge.checking()


def install(page: Page, tracker: ChallengeTracker, sender: Sender) -> None:
    timer, speaking = Timer(), Timer()

    def on_summary() -> Node:
        comparison = page.game and tracker.comparison(page.game)
        return comparison and scores.last_hand(comparison)

    def finished_match() -> Game | None:
        """The finished solo match. It comes from the session, since `page.game` has no seed."""
        game = page.session.game
        return game if game and game.is_solo_match and can_be_sent(game) else None

    def send_button() -> Node:
        return finished_match() and plain_button("Challenge a friend", _SEND)

    def send(_: object) -> None:
        if game := finished_match():
            sender.challenge(game)

    def reply(_: object) -> None:
        if (game := page.game) and game.is_closed and (answered := tracker.reply(game)):
            sender.reply(answered)

    def follow(picture: Picture) -> None:
        game = picture.game
        for change in picture.news:
            left = change.dropped if change.cause in ("leave", "end") else ()
            if any(challenge_of(one) and not one.is_played_out for one in left):
                text = "To go on with the challenge, open its link, or look under Open a deal."
                page.notices.mention("challenge", text)
            if game and change.after == game and (challenge := challenge_of(game)):
                if change.cause in ("load", "open", "leave"):
                    timer.spread(_replaying(challenge))
                elif game.hand.is_over and (comparison := tracker.comparison(game)):
                    say = wording.verdict if game.is_closed else wording.standing
                    # After the narration of the last trick.
                    speaking.after_paint(partial(announce, f"Challenge: {say(comparison)}"))

    page.drawn.connect(follow)
    page.add(
        Section("comparison", 30, on_summary),
        Section("result buttons", 10, send_button),
        OwnScreen(ChallengeMode, "over", partial(_result, page, tracker)),
    )
    page.handle({_SEND: send, _REPLY: reply})
