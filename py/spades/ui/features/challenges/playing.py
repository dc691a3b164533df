"""What a challenge adds to the screens: its button on a result, its summaries, its own result."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from htpy import Node, div, footer, section

from spades.app.features.challenges.book import ChallengeBook
from spades.app.features.challenges.challenge import Challenge, can_be_sent
from spades.app.features.challenges.link import challenge_of
from spades.app.kinds import CHALLENGE
from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.engine.errors import SpadesError
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.announcer import announce
from spades.ui.core.curtains import curtains
from spades.ui.core.news import Headline
from spades.ui.core.page import Page
from spades.ui.core.widgets import plain_button, primary_button
from spades.ui.features.challenges import scores, wording
from spades.ui.features.challenges.opening import Opener
from spades.ui.features.challenges.sending import Sender
from spades.ui.screens.summary import marquee


def _result(page: Page, book: ChallengeBook, game: Game) -> Node:
    comparison = book.comparison(game)
    assert comparison is not None
    is_won = comparison.leader == comparison.receiver
    rules = game.hand.rules
    news = Headline(wording.verdict(comparison), rules.sides[rules.side_of(YOU)] * is_won, is_won)
    return [
        curtains(short=True),
        marquee(news, wording.final_points(comparison), ""),
        section(".playbill.playbill--result", aria_label="The result")[
            div(".playbill__body", tabindex="0", role="group", aria_label="Scores")[
                scores.every_hand(comparison, "challenge-steps")
            ],
            footer(".playbill__actions")[
                primary_button("Send a reply", "challenge-reply", autofocus=True),
                plain_button(page.session.way_back or "Done", "close-aside"),
            ],
        ],
    ]


def _replaying(challenge: Challenge) -> Iterator[None]:
    """Ahead of the summary, which then finds the sender's hands ready."""
    yield
    with suppress(SpadesError):
        yield from challenge.checking()


def install(page: Page, book: ChallengeBook, sender: Sender, opener: Opener) -> None:
    timer, speaking = Timer(), Timer()

    def on_summary(game: Game) -> Node:
        comparison = book.comparison(game)
        return comparison and scores.last_hand(comparison)

    def on_result(game: Game) -> Node:
        return can_be_sent(game) and plain_button("Challenge a friend", "challenge")

    def send(_: object) -> None:
        if (game := page.game) and can_be_sent(game):
            sender.challenge(game)

    def reply(_: object) -> None:
        if (game := page.game) and game.is_closed and (answered := book.reply(game)):
            sender.reply(answered)

    def step_through(button: Element) -> None:
        if (game := page.game) and game.hand.is_over and (comparison := book.comparison(game)):
            opener.step_through(comparison, button)

    def follow(picture: Picture) -> None:
        game = picture.game
        for change in picture.news:
            if any(left.last_hand and not left.is_played_out for left in change.dropped):
                text = "The challenge is kept. To go on, open its link, or look under Open a deal."
                page.notices.mention("challenge", text)
            if game and change.after == game and (challenge := challenge_of(game)):
                if change.cause in ("load", "open", "leave"):
                    timer.spread(_replaying(challenge))
                elif game.hand.is_over and (comparison := book.comparison(game)):
                    say = wording.verdict if game.is_closed else wording.standing
                    # After the narration of the last trick.
                    speaking.after_paint(partial(announce, f"Challenge: {say(comparison)}"))

    page.drawn.connect(follow)
    page.summary_extras.append(on_summary)
    page.result_buttons.append(on_result)
    page.own_results[CHALLENGE] = lambda game: _result(page, book, game)
    page.actions |= {"challenge": send, "challenge-reply": reply, "challenge-steps": step_through}
