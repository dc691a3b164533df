"""The help that a newcomer gets in a real match."""

from spades.app.features.lessons.progress import change_progress, stored_progress
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.play.session import Session
from spades.bots.counting import ranking_of
from spades.engine.cards import SPADES, SUITS, Cards
from spades.engine.moves import is_nil
from spades.engine.pack import Pack

_SHORT_SPADES = 3  # each spade past so many is a trick


def hand_count(pack: Pack, hand: Cards) -> int:
    """As the lesson on bidding counts: aces, kings with a guard, and long spades.

    Where the pack has promoted cards, a suit's top two stand for its ace and king.
    """
    depth = ranking_of(pack).depth
    suits = [[depth[card] for card in pack.in_suit(hand, suit)] for suit in SUITS]
    high = sum((0 in suit) + (1 in suit and len(suit) > 1) for suit in suits)
    return high + max(len(suits[SPADES]) - _SHORT_SPADES, 0)


class FirstNil:
    """Whether the word on covering is due: from the partner's nil to the player's first card."""

    def __init__(self, session: Session) -> None:
        self._session = session
        session.changed.connect(self._follow)

    @property
    def is_due(self) -> bool:
        return self._is_due_in(self._session.game)

    def _is_due_in(self, game: Game | None) -> bool:
        if game is None or not _is_about_to_cover(game):
            return False
        progress = stored_progress(self._session.store)
        # A learner's first match may pass without a nil.
        return not progress.has_covered if progress else self._session.is_newcomer

    def _follow(self, change: Change) -> None:
        if change.move and _has_played(change.move[1]) and self._is_due_in(change.before):
            change_progress(self._session.store, lambda done: done._replace(has_covered=True))


def _is_about_to_cover(game: Game) -> bool:
    partner, bids = game.hand.rules.partner_of(YOU), game.hand.table.bids
    if not game.is_solo_match or partner is None:
        return False
    return is_nil(bids[partner]) and not is_nil(bids[YOU]) and not _has_played(game)


def _has_played(game: Game) -> bool:
    return any(seat == YOU for seat, _ in game.hand.table.plays)
