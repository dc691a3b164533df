"""Seeded positions of the kinds in `tests/cases/blunders.jsonl`, model-labelled.

A bid is labelled by the tricks that the spades guarantee, and a card by brute force. The computer
players only bring a hand to the position.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from spades.bots import choose
from spades.engine.cards import HAND_SIZE, SPADES, Cards
from spades.engine.hand import Deal, Hand
from spades.engine.moves import NIL, Bid, Play
from spades.engine.rules import Rules
from spades.engine.scoring import LineKind
from spades.engine.seats import SEATS, Seat
from spades.engine.view import View
from tooling.bench.brute_force import CertainBlunder, certain_blunders
from tooling.bench.endings import fresh_hand, late_choices
from tooling.bench.house_kinds import HOUSE_KINDS
from training.judgement import Case, Moves

_PACK = Rules().pack
_SAMPLE = 40  # layouts, where four tricks have too many to try them all
_EARLY, _LATE = range(1), range(400, 500)


def cases_of(kind: str, seed: str) -> Iterator[Case]:
    """Positions of one kind, of these or of the house rules', at most one a deal."""
    random = Random(f"{seed}:{kind}")
    while True:
        if found := (KINDS | HOUSE_KINDS)[kind](random):
            yield Case(kind, *found)


def _guaranteed(hand: Cards) -> int:
    """The most by which the hand's spades outnumber the others', counting from the top."""
    top_down = _PACK.suits[SPADES][::-1]
    return max(2 * len(set(top_down[:n]) & set(hand)) - n for n in range(len(top_down) + 1))


def _last_to_bid(random: Random, spades: Cards, scores: tuple[int, int]) -> View:
    side_cards = [card for card in _PACK.cards if _PACK.suit_of(card) != SPADES]
    own = (*spades, *random.sample(side_cards, HAND_SIZE - len(spades)))
    rest = [card for card in _PACK.cards if card not in own]
    random.shuffle(rest)
    hands = (own, *(tuple(rest[start::3]) for start in range(3)))
    hand = Hand.start(Rules(), Deal(0, hands, scores, (0, 0)))
    for seat in SEATS[1:]:
        hand = hand.after(choose("standard", hand.view(seat)))
    return hand.view(0)


def _bid_the_sure_trumps(random: Random) -> tuple[View, Moves] | None:
    spades = tuple(random.sample(_PACK.suits[SPADES], random.randint(7, 10)))
    sure = _guaranteed(spades)
    if sure < 5:
        return None
    view = _last_to_bid(random, spades, (0, 0))
    is_possible = view.table.contract(view.side) + sure <= HAND_SIZE
    return (view, tuple(map(Bid, range(sure, HAND_SIZE + 1)))) if is_possible else None


def _no_nil_with_a_sure_trump(random: Random) -> tuple[View, Moves] | None:
    spades = tuple(random.sample(_PACK.suits[SPADES][:-1], random.randint(2, 3)))
    if not _guaranteed(spades):
        return None
    view = _last_to_bid(random, spades, (random.randrange(330, 420), random.randrange(420, 480)))
    is_tempting = view.table.contract(view.side) >= 4
    return (view, tuple(map(Bid, range(1, HAND_SIZE + 1)))) if is_tempting else None


@dataclass(frozen=True)
class EndingKind:
    """A kind of card play: where it may arise, and what the wrong card loses."""

    may_arise: Callable[[View], bool]
    loses: Callable[[View, CertainBlunder], bool]
    scores: range = _EARLY
    bags: range = range(1)
    has_nil: bool = False
    tricks: int = 3

    def __call__(self, random: Random) -> tuple[View, Moves] | None:
        hand = fresh_hand(random, self.scores, self.bags)
        views = late_choices(hand, self.tricks, random, self.has_nil)
        return _first_with_a_blunder(filter(self.may_arise, views), self.loses)


def _first_with_a_blunder(
    views: Iterable[View], is_of_the_kind: Callable[[View, CertainBlunder], bool]
) -> tuple[View, Moves] | None:
    for view in views:
        blunders = certain_blunders(view, _SAMPLE if view.table.tricks_left > 3 else None)
        if any(is_of_the_kind(view, blunder) for blunder in blunders):
            wrong = [blunder.card for blunder in blunders]
            return view, tuple(Play(card) for card in view.legal_cards if card not in wrong)
    return None


def _spare_partners_last_trump(random: Random) -> tuple[View, Moves] | None:
    """Too rare to wait for: one side is dealt the spades, and its contract is then made tight."""
    hand = fresh_hand(random, _EARLY, range(1))
    if sum(map(_is_spade, hand.held[1] + hand.held[3])) > 3:
        return None
    views = []
    for view in filter(_only_partner_has_trumps, late_choices(hand, 4, random)):
        table = view.table
        bid = table.bids[view.seat] or 0
        tight = bid + table.tricks_left - random.randrange(2) - _need(view, view.side)
        if bid and tight > 0:
            views.append(view._replace(table=table.with_bid(view.seat, tight)))
    return _first_with_a_blunder(views, lambda view, blunder: _is_spade(blunder.card))


def _is_nil(view: View, seat: Seat) -> bool:
    return view.table.bids[seat % 4] == NIL and not view.table.won[seat % 4]


def _need(view: View, side: int) -> int:
    return view.table.contract(side) - view.table.contract_tricks(side)


def _is_open(view: View, side: int) -> bool:
    return 0 < _need(view, side) <= view.table.tricks_left


def _is_spade(card: int) -> bool:
    return _PACK.suit_of(card) == SPADES


def _faces_a_ruff(view: View) -> bool:
    has_ruff = view.table.led != SPADES and any(_is_spade(card) for _, card in view.table.trick)
    return has_ruff and any(map(_is_spade, view.legal_cards))


def _only_partner_has_trumps(view: View) -> bool:
    tricks = [trick for trick in view.table.tricks() if _is_spade(trick[0][1])]
    shown_out = {seat for trick in tricks for seat, card in trick if not _is_spade(card)}
    seen = (*view.hand, *(card for _, card in view.table.plays))
    has_a_choice = len(set(map(_is_spade, view.legal_cards))) == 2
    if view.table.trick or not has_a_choice or set(_PACK.suits[SPADES]) <= set(seen):
        return False
    return shown_out == set(view.rules.sides[1 - view.side])


def _suffers(kind: LineKind, is_for_match: bool = False) -> Callable[[View, CertainBlunder], bool]:
    def loses(view: View, blunder: CertainBlunder) -> bool:
        worse, better = (result.sides[view.side].has(kind) for result in blunder[1:])
        return worse and not better and (_turns_the_match(blunder) or not is_for_match)

    return loses


def _spares_them(
    kind: LineKind, is_for_match: bool = False
) -> Callable[[View, CertainBlunder], bool]:
    def loses(view: View, blunder: CertainBlunder) -> bool:
        worse, better = (result.sides[1 - view.side].has(kind) for result in blunder[1:])
        return better and not worse and (_turns_the_match(blunder) or not is_for_match)

    return loses


def _turns_the_match(blunder: CertainBlunder) -> bool:
    return blunder.result.winner != blunder.better_result.winner


KINDS: dict[str, Callable[[Random], tuple[View, Moves] | None]] = {
    "bid-the-sure-trumps": _bid_the_sure_trumps,
    "no-nil-with-a-sure-trump-trick": _no_nil_with_a_sure_trump,
    "cover-the-nil": EndingKind(
        lambda view: _is_nil(view, view.seat + 2), _suffers("nil broken"), has_nil=True
    ),
    "set-a-nil-for-certain": EndingKind(
        lambda view: _is_nil(view, view.seat + 1) or _is_nil(view, view.seat + 3),
        _spares_them("nil broken"),
        has_nil=True,
    ),
    "nil-sheds-a-spade-under-a-ruff": EndingKind(
        lambda view: _is_nil(view, view.seat) and _faces_a_ruff(view),
        lambda view, blunder: not _is_spade(blunder.card),
        has_nil=True,
        tricks=4,
    ),
    "overtrump-for-the-contract": EndingKind(
        lambda view: _is_open(view, view.side) and _faces_a_ruff(view), _suffers("set")
    ),
    "spare-partners-last-trump": _spare_partners_last_trump,
    "set-them-to-save-the-match": EndingKind(
        lambda view: _is_open(view, 1 - view.side), _spares_them("set", True), _LATE, range(10)
    ),
    "no-tenth-bag-on-match-point": EndingKind(
        lambda view: _need(view, view.side) <= 0, _suffers("bags", True), _LATE, range(7, 10)
    ),
    "hand-them-the-tenth-bag": EndingKind(
        lambda view: _need(view, 1 - view.side) <= 0,
        _spares_them("bags", True),
        _LATE,
        range(7, 10),
    ),
}
