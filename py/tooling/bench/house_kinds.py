"""Seeded positions of the kinds in `tests/cases/house-blunders.jsonl`, model-labelled.

A bid or a pass is labelled by the rule that its kind states here. A card is labelled by solving
sampled layouts with the cards face up. The computer players only bring a hand to the position.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random

from spades.bots import choose
from spades.bots.counting import mask_of, ranking_of, sure_spades
from spades.bots.position import Position
from spades.bots.standard.ending import layouts_for
from spades.bots.standard.open_play import OpenPlay
from spades.bots.standard.prices import prices_of
from spades.engine.cards import HAND_SIZE, SPADES, Card, Cards
from spades.engine.hand import Deal, Hand
from spades.engine.holdings import Hands
from spades.engine.moves import NIL, Bid, Pass, Play
from spades.engine.pack import Pack
from spades.engine.ready_made import READY_MADE
from spades.engine.rules import Rules
from spades.engine.scoring import BIG_CONTRACT
from spades.engine.seats import SEATS
from spades.engine.view import View
from tooling.bench.endings import late_choices
from training.judgement import Moves

Found = tuple[View, Moves] | None

_KITCHEN = READY_MADE["kitchen-table"].rules
_TEN_FOR_200 = Rules(pack=Pack.JOKERS, ten_for_200=True, nil_value=0)
_LATER_HAND = 3  # any but the first, which bids itself at the Kitchen table
_LAYOUTS = 30
_FIRST_LOOK = 8  # layouts: the search stops if the suspect card loses in none of them
_OFTEN, _SELDOM = 0.25, 0.04  # of the layouts


def wrong_cards(view: View, is_suspect: Callable[[Card], bool] = lambda _: True) -> list[Card]:
    """The cards that another often beats and seldom loses to. None, unless one is suspect."""
    p = Position(view)
    play = OpenPlay(p, prices_of(p))
    runs = {card: (p.suit_of(card), p.higher(card), card in p.winners) for card in p.cards}
    one_of_each = {run: card for card, run in runs.items()}
    suspects = {run for card, run in runs.items() if is_suspect(card)}
    solved = []
    for hands in islice(layouts_for(p, play), _LAYOUTS):
        solved.append({run: play.price(hands, card) for run, card in one_of_each.items()})
        has_lost = any(row[run] < max(row.values()) for row in solved for run in suspects)
        if len(solved) == _FIRST_LOOK and not has_lost:
            return []
    wrong = {
        run
        for run in one_of_each
        for other in one_of_each
        if sum(row[other] > row[run] for row in solved) >= _OFTEN * len(solved)
        and sum(row[other] < row[run] for row in solved) <= _SELDOM * len(solved)
    }
    return [card for card, run in runs.items() if run in wrong] if wrong & suspects else []


def _first_trap(views: Iterable[View], is_suspect: Callable[[Position, Card], bool]) -> Found:
    """The first position in which a suspect card is wrong."""
    for view in views:
        p = Position(view)
        suspects = [card for card in p.cards if is_suspect(p, card)]
        if suspects and (wrong := wrong_cards(view, suspects.__contains__)):
            return view, tuple(Play(card) for card in view.legal_cards if card not in wrong)
    return None


def _dealt(random: Random, rules: Rules, number: int = _LATER_HAND, tilt: float = 0.0) -> Hand:
    """With a `tilt`, the high cards and the spades lean to seats 0 and 2."""
    pack, depth = rules.pack, ranking_of(rules.pack).depth

    def height(card: Card) -> float:
        return random.random() + tilt * (0.5 * (pack.suit_of(card) == SPADES) + 0.6 ** depth[card])

    cards = sorted(pack.cards, key=height)
    weak, strong = (random.sample(half, len(half)) for half in (cards[:26], cards[26:]))
    hands = tuple(tuple(half[start::2]) for start in (0, 1) for half in (strong, weak))
    deal = Deal(random.choice(SEATS), hands, (0, 0), (0, 0), number)
    return Hand.start(rules, deal.under(rules))


def _holding(random: Random, pack: Pack, cards: Cards) -> Hands:
    """Seat 0 has these cards, and its others come from the side suits."""
    side_cards = [c for c in pack.cards if pack.suit_of(c) != SPADES and c not in cards]
    own = (*cards, *random.sample(side_cards, HAND_SIZE - len(cards)))
    rest = random.sample([card for card in pack.cards if card not in own], 3 * HAND_SIZE)
    return own, *(tuple(rest[start::3]) for start in range(3))


def _last_to_bid(rules: Rules, hands: Hands) -> View:
    hand = Hand.start(rules, Deal(0, hands, (0, 0), (0, 0), _LATER_HAND).under(rules))
    while (seat := hand.turn) is not None and seat != 0:
        hand = hand.after(choose("standard", hand.view(seat)))
    return hand.view(0)


def _bids_for(view: View, contracts: range) -> Moves:
    """The moves that leave the side with one of these contracts."""
    partners = view.table.contract(view.side)
    return tuple(Bid(bid) for bid in view.legal_bids if bid != NIL and partners + bid in contracts)


def _bid_only_enough(random: Random) -> Found:
    """The least bid wins the match, and the other side can't. Two more are tolerated."""
    rules = random.choice((Rules(), _TEN_FOR_200, _KITCHEN))
    spades = rules.pack.suits[SPADES]
    high = (*random.sample(spades[-6:], 4), *random.sample(spades[:-6], random.randint(0, 2)))
    view = _last_to_bid(rules, _holding(random, rules.pack, high))
    if NIL in view.table.bids:
        return None
    least = view.table.contract(view.side) + min(bid for bid in view.legal_bids if bid != NIL)
    scores = rules.target - rules.trick_points * least, random.randrange(200, 340, 10)
    view = view._replace(table=view.table._replace(scores=scores))
    return view, _bids_for(view, range(least + 3))


def _bid_ten_for_200(random: Random) -> Found:
    """Top spades enough to draw the rest, side aces and the partner's bid come to over ten."""
    rules = random.choice((_TEN_FOR_200, _KITCHEN))
    pack = rules.pack
    spades = tuple(random.sample(pack.suits[SPADES][-8:], random.randint(6, 8)))
    aces = random.sample([suit[-1] for suit in pack.suits[1:]], random.randint(1, 3))
    view = _last_to_bid(rules, _holding(random, pack, (*spades, *aces)))
    sure = sure_spades(pack, mask_of(spades))
    tricks = sure + len(aces) + view.table.contract(view.side)
    if sure < 6 or tricks != BIG_CONTRACT + 1:
        return None
    return view, _bids_for(view, range(BIG_CONTRACT, HAND_SIZE + 1))


def _pass_low_to_a_nil(random: Random) -> Found:
    """With enough side cards below the 6 to give, nothing above the 9 goes back to a nil."""
    rules = Rules(pack=random.choice((Pack.STANDARD, Pack.JOKERS)), nil_pass=random.randint(1, 2))
    hand, pack = _dealt(random, rules), rules.pack
    while (seat := hand.turn) is not None and (view := hand.view(seat)).ask != "play":
        if view.ask == "pass" and view.table.bids[seat] != NIL:
            ranks = {card: pack.face(card).rank + 2 for card in view.hand}
            if sum(ranks[c] < 6 and pack.suit_of(c) != SPADES for c in view.hand) < view.pass_size:
                return None
            passes = (move for move in view.legal_moves() if isinstance(move, Pass))
            return view, tuple(
                move for move in passes if max(map(ranks.__getitem__, move.cards)) < 10
            )
        hand = hand.after(choose("standard", view))
    return None


def _choices(hand: Hand, random: Random, tricks: range) -> Iterator[Position]:
    views = late_choices(hand, tricks[-1], random)
    return (Position(view) for view in views if view.table.tricks_left in tricks)


def _finish_the_boston(random: Random) -> Found:
    hand = _dealt(random, _KITCHEN, random.choice((1, _LATER_HAND)), tilt=1.5)
    views = (
        p.view
        for p in _choices(hand, random, range(4, 6))
        if p.table.won[p.seat] + p.table.won[p.seat ^ 2] + p.tricks_left == HAND_SIZE
    )
    return _first_trap(views, lambda p, card: True)


def _first_hand(
    is_suspect: Callable[[Position, Card], bool], tricks: range
) -> Callable[[Random], Found]:
    """A kind that arises in a hand that bids itself, where every trick scores."""

    def find(random: Random) -> Found:
        choices = _choices(_dealt(random, _KITCHEN, number=1), random, tricks)
        return _first_trap((p.view for p in choices), is_suspect)

    return find


def _leads_a_beaten_trump(p: Position, card: Card) -> bool:
    has_a_side_card = p.length(SPADES) < len(p.view.hand)
    return not p.trick and has_a_side_card and p.is_spade(card) and p.higher(card) > 0


def _wastes_a_trump(p: Position, card: Card) -> bool:
    """It loses this trick, as a lower spade would."""
    spades = [loser for loser in p.losers if p.is_spade(loser)]
    return card in spades and p.higher(card) < p.higher(spades[0])


def _spends_the_top_trump_second(p: Position, card: Card) -> bool:
    is_second = p.led == SPADES and len(p.trick) == 1 and p.higher(p.cards[0]) > 0
    return is_second and card in p.winners and not p.higher(card)


def _keep_the_setting_trump(random: Random) -> Found:
    """Too rare to wait for: the bids are rewritten, to a made contract against an open ten."""
    views = []
    for p in _choices(_dealt(random, _TEN_FOR_200, tilt=0.4), random, range(4, 6)):
        ours, table = p.table.contract_tricks(p.side), p.table
        if 2 <= ours <= HAND_SIZE - BIG_CONTRACT:
            for seat, bid in zip(SEATS, (1, 4, ours - 1, 6), strict=True):
                table = table.with_bid((p.seat + seat) % 4, bid)
            views.append(p.view._replace(table=table))
    return _first_trap(views, _wastes_a_trump)


def _take_one_bag(random: Random) -> Found:
    """Both contracts are made, and a top spade that must win sometime is better played now."""

    def ducks(p: Position, card: Card) -> bool:
        has_the_top = any(p.is_spade(winner) and not p.higher(winner) for winner in p.winners)
        return has_the_top and card in p.losers

    choices = _choices(_dealt(random, Rules()), random, range(2, random.randint(3, 4)))
    views = (p.view for p in choices if max(p.need_of(0), p.need_of(1)) <= 0 and not p.nils)
    return _first_trap(views, ducks)


HOUSE_KINDS: dict[str, Callable[[Random], Found]] = {
    "bid-only-enough-to-win": _bid_only_enough,
    "bid-ten-for-200": _bid_ten_for_200,
    "pass-low-to-a-nil": _pass_low_to_a_nil,
    "finish-the-boston": _finish_the_boston,
    "first-hand-gives-up-a-trick": _first_hand(_leads_a_beaten_trump, range(4, 5)),
    "keep-the-trump-that-sets-ten-for-200": _keep_the_setting_trump,
    "no-high-trump-under-the-big-joker": _first_hand(_wastes_a_trump, range(4, 6)),
    "second-hand-keeps-the-big-joker": _first_hand(_spends_the_top_trump_second, range(4, 6)),
    "take-one-bag-not-two": _take_one_bag,
}
