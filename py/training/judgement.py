"""Seeded positions in which a club player would shout at a wrong move.

The acceptable moves are model-labelled, by the rule that each kind states here. No label comes
from a computer player: they only bid and play the hand up to the position.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from spades.bots import choose
from spades.engine.cards import (
    ACE,
    KING,
    SPADES,
    SUITS,
    Cards,
    make_card,
)
from spades.engine.hand import Deal, Hand
from spades.engine.moves import BLIND, NIL, Bid, Move, Pass, Play, is_nil
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.seats import SEATS, Seat
from spades.engine.shuffle import shuffled_hands
from spades.engine.table import winning_play
from spades.engine.view import View

Moves = tuple[Move, ...]

_PACK = Pack.STANDARD
_TOP_SPADES = (make_card(SPADES, KING), make_card(SPADES, ACE))
_SAFE_SPADES = (7, 9)  # the most that a plain nil holds: no third spade
_SAFE_SIDE_SUIT = (5, 8, 10)  # and the most for its three lowest cards in each other suit
_STRAY_CARDS = 0.15  # played at random, so that positions stray from the book
_PATIENCE = 5_000  # deals without a position before a kind is taken not to arise


class Case(NamedTuple):
    kind: str
    view: View
    accept: Moves


class LastCard(NamedTuple):
    """The choice of the fourth player to a trick."""

    view: View
    winner: Seat
    winners: Moves
    losers: Moves

    def is_live_nil(self, seat: Seat | None) -> bool:
        table = self.view.table
        return seat is not None and is_nil(table.bids[seat]) and not table.won[seat]

    @property
    def is_ours(self) -> bool:
        return self.winner == self.view.partner

    @property
    def has_nil(self) -> bool:
        return any(map(is_nil, self.view.table.bids))

    @property
    def follows_suit(self) -> bool:
        return _PACK.suit_of(self.view.legal_cards[0]) == self.view.table.led

    @property
    def need(self) -> int:
        return self.view.table.contract(self.view.side) - self.view.table.contract_tricks(
            self.view.side
        )


def _cover_the_nil(last: LastCard) -> Moves:
    is_in_danger = last.is_ours and last.is_live_nil(last.winner)
    return last.winners if is_in_danger and not last.is_live_nil(last.view.seat) else ()


def _duck_as_nil(last: LastCard) -> Moves:
    both_in_danger = last.is_ours and last.is_live_nil(last.winner)
    return last.losers if last.is_live_nil(last.view.seat) and not both_in_danger else ()


def _let_their_nil_win(last: LastCard) -> Moves:
    can_spare_it = last.need != last.view.table.tricks_left
    is_theirs = not last.is_ours and last.is_live_nil(last.winner)
    return last.losers if is_theirs and can_spare_it else ()


def _spare_partners_winner(last: LastCard) -> Moves:
    is_wanted = last.is_ours and not last.has_nil and 0 < last.need <= last.view.table.tricks_left
    return last.losers if is_wanted and not last.follows_suit else ()


def _take_a_needed_trick(last: LastCard) -> Moves:
    is_wanted = not last.is_ours and not last.has_nil and last.follows_suit
    return last.winners if is_wanted and 0 < last.need <= last.view.table.tricks_left else ()


def _no_bag_fear(last: LastCard) -> Moves:
    is_free = not last.is_ours and not last.has_nil and last.follows_suit
    return last.winners if is_free and last.need <= 0 else ()


def _last_card(label: Callable[[LastCard], Moves]) -> Callable[[View], Moves]:
    def accept(view: View) -> Moves:
        if view.ask != "play" or len(view.table.trick) != 3:
            return ()
        winner, best = winning_play(view.rules, view.table.trick)
        winners = tuple(
            Play(card) for card in view.legal_cards if view.rules.pack.beats(card, best)
        )
        losers = tuple(move for move in view.legal_moves() if move not in winners)
        return label(LastCard(view, winner, winners, losers))

    return accept


def _partners_bid(view: View) -> int | None:
    return None if view.partner is None else view.table.bids[view.partner]


def _number_bids(view: View) -> Moves:
    return tuple(move for move in view.legal_moves() if move != Bid(NIL))


def _nil_opposite_a_big_bid(view: View) -> Moves:
    if view.ask != "bid" or (_partners_bid(view) or 0) < 5 or NIL not in view.legal_bids:
        return ()
    return (Bid(NIL),) if _is_plain_nil(view.hand) else ()


def _is_plain_nil(hand: Cards) -> bool:
    suits = [[_PACK.rank_of(card) + 2 for card in _PACK.in_suit(hand, suit)] for suit in SUITS]
    limits = (_SAFE_SPADES, *[_SAFE_SIDE_SUIT] * 3)
    return len(suits[SPADES]) <= len(_SAFE_SPADES) and all(
        rank <= most
        for ranks, limit in zip(suits, limits, strict=True)
        for rank, most in zip(ranks, limit, strict=False)
    )


def _no_nil_with_the_ace(view: View) -> Moves:
    return _number_bids(view) if view.ask == "bid" and _TOP_SPADES[1] in view.hand else ()


def _no_second_nil(view: View) -> Moves:
    return _number_bids(view) if view.ask == "bid" and is_nil(_partners_bid(view)) else ()


def _pass_the_top_spades(view: View) -> Moves:
    is_blind = view.ask == "pass" and view.table.bids[view.seat] == BLIND
    return (Pass(_TOP_SPADES),) if is_blind and set(_TOP_SPADES) <= set(view.hand) else ()


class JudgementKind(NamedTuple):
    accept: Callable[[View], Moves]  # empty when the position is not of this kind
    is_card_play: bool = True
    nil: int | None = None  # a bid for one seat to make, whatever it would choose
    needs_hand: Callable[[Cards], bool] = bool  # skips deals in which no hand could qualify
    options: tuple[tuple[str, bool], ...] = ()


KINDS = {
    "cover-the-nil": JudgementKind(_last_card(_cover_the_nil), nil=NIL),
    "duck-as-nil": JudgementKind(_last_card(_duck_as_nil), nil=NIL),
    "let-their-nil-win": JudgementKind(_last_card(_let_their_nil_win), nil=NIL),
    "spare-partners-winner": JudgementKind(_last_card(_spare_partners_winner)),
    "take-a-needed-trick": JudgementKind(_last_card(_take_a_needed_trick)),
    "no-bag-fear-without-penalty": JudgementKind(
        _last_card(_no_bag_fear), options=(("bag_penalty", False),)
    ),
    "nil-opposite-a-big-bid": JudgementKind(
        _nil_opposite_a_big_bid, is_card_play=False, needs_hand=_is_plain_nil
    ),
    "no-nil-with-the-ace-of-spades": JudgementKind(_no_nil_with_the_ace, is_card_play=False),
    "no-second-nil": JudgementKind(_no_second_nil, is_card_play=False, nil=NIL),
    "pass-the-top-spades": JudgementKind(
        _pass_the_top_spades, is_card_play=False, nil=BLIND, options=(("blind_nil", True),)
    ),
}


def cases(seed: str, each: int, rules: Rules | None = None) -> Iterator[Case]:
    """`each` positions of every kind, or fewer of one that these rules seldom or never allow."""
    for kind in KINDS:
        yield from islice(cases_of(kind, seed, rules), each)


def cases_of(name: str, seed: str, rules: Rules | None = None) -> Iterator[Case]:
    """Positions of one kind, at most one a deal."""
    kind = KINDS[name]
    rules = Rules.from_options((rules or Rules()).options() | dict(kind.options))
    random = Random(f"{seed}:{name}")
    misses = 0
    while misses < _PATIENCE:
        found = [
            Case(name, view, accept)
            for view in _views(kind, rules, random)
            if (accept := kind.accept(view)) and len(accept) < len(view.legal_moves())
        ]
        misses = 0 if found else misses + (5 if kind.is_card_play else 1)
        if found:
            yield random.choice(found)


def mistakes(player: Callable[[View], Move], tests: Iterable[Case]) -> list[Case]:
    return [case for case in tests if player(case.view) not in case.accept]


def _views(kind: JudgementKind, rules: Rules, random: Random) -> Iterator[View]:
    """Each decision of one fresh deal, as far as this kind needs it played."""
    hands = shuffled_hands(str(random.getrandbits(64)), 1)
    if not any(map(kind.needs_hand, hands)):
        return
    weakest = min(
        SEATS,
        key=lambda s: sum(_PACK.rank_of(c) + 6 * (_PACK.suit_of(c) == SPADES) for c in hands[s]),
    )
    nil_seat = random.choice(SEATS) if kind.nil == BLIND else weakest
    zeros = (0,) * len(rules.sides)
    scores = zeros
    if kind.nil == BLIND:
        scores = tuple(40 if nil_seat in seats else 250 for seats in rules.sides)
    hand = Hand.start(rules, Deal(random.choice(SEATS), hands, scores, zeros))
    while (seat := hand.turn) is not None and (kind.is_card_play or hand.ask != "play"):
        view = hand.view(seat)
        if kind.nil is not None and hand.table.won[nil_seat]:
            return
        yield view
        if seat == nil_seat and kind.nil is not None and Bid(kind.nil) in view.legal_moves():
            hand = hand.after(Bid(kind.nil))
        elif view.ask == "play" and random.random() < _STRAY_CARDS:
            hand = hand.after(random.choice(view.legal_moves()))
        else:
            hand = hand.after(choose("easy" if kind.is_card_play else "standard", view))
