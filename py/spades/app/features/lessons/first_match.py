"""The help that a newcomer gets in a real match."""

from spades.app.features.lessons.progress import LESSONS, LessonProgress
from spades.app.features.statistics.totals import STATISTICS
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.storage.store import Store
from spades.bots.counting import ranking_of
from spades.engine.cards import SPADES, SUITS, Cards
from spades.engine.moves import is_nil
from spades.engine.pack import Pack

_SHORT_SPADES = 3  # each spade beyond this many counts as a trick
_FREE_CHOICE = 4  # with fewer legal bids than this, the rules leave little choice


def hand_count(pack: Pack, hand: Cards) -> int:
    """Count a hand's tricks as the bidding lesson does: aces, guarded kings and long spades.

    Where the pack has promoted cards, a suit's top two stand for its ace and king.
    """
    depth = ranking_of(pack).depth
    suits = [[depth[card] for card in pack.in_suit(hand, suit)] for suit in SUITS]
    high = sum((0 in suit) + (1 in suit and len(suit) > 1) for suit in suits)
    return high + max(len(suits[SPADES]) - _SHORT_SPADES, 0)


def count_note(store: Store, game: Game) -> str:
    """A sentence that gives a newcomer their hand's count, if they are free to bid it."""
    rules = game.hand.rules
    if not (game.is_solo_match and _is_newcomer(store)) or rules.bids_suit_length:
        return ""
    if len(game.hand.view(YOU).legal_bids) < _FREE_CHOICE:
        return ""
    return f"Your hand counts to {hand_count(rules.pack, game.cards) or 'no tricks'}."


def should_explain_covering(store: Store, game: Game | None) -> bool:
    """Whether to explain covering: from the partner's first nil until the player's first card."""
    if game is None or not _is_about_to_cover(game):
        return False
    progress = store.get(LESSONS)
    # Someone who took a lesson gets it in a later match too, in case the first had no nil.
    return not progress.has_covered and (progress != LessonProgress() or _is_newcomer(store))


def note_covering(store: Store, change: Change) -> None:
    """Record that covering has been explained, once the player has played a card."""
    has_played = change.move and _has_played(change.move[1])
    if has_played and should_explain_covering(store, change.before):
        store.change(LESSONS, lambda progress: progress._replace(has_covered=True))


def _is_newcomer(store: Store) -> bool:
    totals = store.get(STATISTICS)
    return not (totals.unaided.matches.played or totals.helped.matches.played)


def _is_about_to_cover(game: Game) -> bool:
    partner, bids = game.hand.rules.partner_of(YOU), game.hand.table.bids
    if not game.is_solo_match or partner is None:
        return False
    return is_nil(bids[partner]) and not is_nil(bids[YOU]) and not _has_played(game)


def _has_played(game: Game) -> bool:
    return any(seat == YOU for seat, _ in game.hand.table.plays)
