"""Each honor, and the pure function that judges it on a match whose last hand is finished."""

from collections.abc import Callable
from typing import NamedTuple

from spades.app.features.daily.deal import day_of
from spades.app.features.statistics.tally import own_bid
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.engine.cards import HAND_SIZE, SPADES
from spades.engine.hand import Hand
from spades.engine.moves import BLIND, is_nil
from spades.engine.scoring import BIG_CONTRACT, LineKind, SideScore
from spades.engine.table import winning_play


class Honor(NamedTuple):
    id: str  # as stored
    title: str
    feat: str
    is_met: Callable[[Game], bool]
    is_for_a_win: bool = False  # it is earned by winning a match, and not by a single hand


def honors_earned(game: Game) -> tuple[Honor, ...]:
    """The honors that the finished hand earns. Help rules out the hand, and also a win."""
    if not ((game.is_solo_match or day_of(game)) and game.hand.is_over) or game.marks[-1].helped:
        return ()
    is_won = game.is_solo_match and game.match.winner == game.hand.rules.side_of(YOU)
    is_clean_win = is_won and not game.is_helped
    return tuple(h for h in HONORS if (is_clean_win or not h.is_for_a_win) and h.is_met(game))


def _our_score(hand: Hand) -> SideScore:
    return hand.score().sides[hand.rules.side_of(YOU)]


def _lead(hand: Hand) -> int:
    """The player's lead over the best of the other sides, once the hand is scored."""
    scores = list(hand.score().scores)
    return scores.pop(hand.rules.side_of(YOU)) - max(scores)


def _fails_no_bid(hand: Hand) -> bool:
    return not (_our_score(hand).has("set") or _our_score(hand).has("nil broken"))


def _makes_bid(hand: Hand) -> bool:
    """Whether the side isn't set and the player's own nil holds. The partner's may break."""
    breaks_own_nil = is_nil(hand.table.bids[YOU]) and hand.table.won[YOU]
    return not (_our_score(hand).has("set") or breaks_own_nil)


def _inflicts(kind: LineKind) -> Callable[[Game], bool]:
    """A test for making the bid while another side's score has a line of this kind."""

    def is_met(game: Game) -> bool:
        others = list(game.hand.score().sides)
        del others[game.hand.rules.side_of(YOU)]
        return _makes_bid(game.hand) and any(side.has(kind) for side in others)

    return is_met


def _nil(game: Game) -> bool:
    return is_nil(game.hand.table.bids[YOU]) and not game.hand.table.won[YOU]


def _blind_nil(game: Game) -> bool:
    return _nil(game) and game.hand.table.bids[YOU] == BLIND


def _nil_with_spades(game: Game) -> bool:
    # By the cards played, since a pass may have changed those dealt.
    cards = [card for seat, card in game.hand.table.plays if seat == YOU]
    return _nil(game) and len(game.hand.rules.pack.in_suit(cards, SPADES)) >= 4


def _cover(game: Game) -> bool:
    ours = _our_score(game.hand)
    return ours.has("made") and any(
        line.kind == "nil made" and line.seat != YOU for line in ours.lines
    )


def _boston(game: Game) -> bool:
    rules = game.hand.rules
    return sum(game.hand.table.won[seat] for seat in rules.sides[rules.side_of(YOU)]) == HAND_SIZE


def _big_contract(game: Game) -> bool:
    return any(
        line.kind == "made" and line.number >= BIG_CONTRACT for line in _our_score(game.hand).lines
    )


def _big_bid(game: Game) -> bool:
    return 7 <= (own_bid(game.hand.table) or 0) <= game.hand.table.won[YOU]


def _exact_bids(game: Game) -> bool:
    tables = [hand.table for hand in game.match.hands[-3:]]
    return (
        len(tables) == 3
        and not any(marks.helped for marks in game.marks[-3:])
        and all((bid := own_bid(t)) is not None and max(bid, 0) == t.won[YOU] for t in tables)
    )


def _deuce(game: Game) -> bool:
    rules = game.hand.rules
    winners = (winning_play(rules, trick) for trick in game.hand.table.tricks())
    return any(
        seat == YOU and rules.pack.face(card).rank == 0 and rules.pack.suit_of(card) != SPADES
        for seat, card in winners
    )


def _comeback(game: Game) -> bool:
    """Whether the player trailed by 200, within the deciding game if the match had several."""
    for hand in reversed(game.match.hands[:-1]):
        if hand.score().winner is not None:
            break
        if _lead(hand) <= -200:
            return True
    return False


def _never_set(game: Game) -> bool:
    return len(game.match.hands) >= 5 and all(map(_fails_no_bid, game.match.hands))


def _against(*levels: str) -> Callable[[Game], bool]:
    """A test for beating these levels. It needs three hands, since fewer can be won by luck."""
    return lambda game: game.roster.levels.opponents in levels and len(game.match.hands) >= 3


_FOR_A_HAND = (
    Honor("nil", "Much Ado About Nothing", "Make a nil.", _nil),
    Honor("blind-nil", "A Leap in the Dark", "Make a blind nil.", _blind_nil),
    Honor("tightrope", "The Tightrope", "Make a nil with four spades or more.", _nil_with_spades),
    Honor("cover", "The Guardian Angel", "Cover Dottie’s nil, and make your bid.", _cover),
    Honor("spoiler", "The Spoiler", "Break a nil, and make your bid.", _inflicts("nil broken")),
    Honor("set", "The Tables Turned", "Set the opponents, and make your bid.", _inflicts("set")),
    Honor(
        "bags",
        "Excess Baggage",
        "Make your bid as they pay for bags.",
        _inflicts("bags"),
    ),
    Honor(
        "exact", "Measure for Measure", "Take exactly your bid, three hands running.", _exact_bids
    ),
    Honor("deuce", "The Understudy", "Take a trick with a 2 that isn’t a spade.", _deuce),
    Honor("seven", "The Star Turn", "Bid seven or more, and take them yourself.", _big_bid),
    Honor("ten", "Great Expectations", "Make a contract of ten or more.", _big_contract),
    Honor("boston", "The Bostonians", "Run a Boston: all thirteen tricks.", _boston),
)
_FOR_A_WIN = (
    Honor("win", "Opening Night", "Win a match.", lambda _: True),
    Honor("close", "By a Whisker", "Win by 10 points or fewer.", lambda g: 0 < _lead(g.hand) <= 10),
    Honor("rout", "The Tempest", "Win by 300 points or more.", lambda g: _lead(g.hand) >= 300),
    Honor("comeback", "All’s Well That Ends Well", "Win from 200 behind.", _comeback),
    Honor("clean", "Word Perfect", "Win in five hands or more, with no bid failed.", _never_set),
    Honor("cutthroat", "The Soliloquy", "Win at Cutthroat.", lambda g: g.hand.rules.cutthroat),
    Honor(
        "expert",
        "The Rivals",
        "Beat Expert, over three hands or more.",
        _against("expert", "master"),
    ),
    Honor(
        "master",
        "Command Performance",
        "Beat Master, over three hands or more.",
        _against("master"),
    ),
)
HONORS = (*_FOR_A_HAND, *(honor._replace(is_for_a_win=True) for honor in _FOR_A_WIN))
