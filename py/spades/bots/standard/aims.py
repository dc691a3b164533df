"""Whether Standard wants the trick: it prices the hand with one trick more, and one fewer."""

from math import fsum, sqrt

from spades.bots.counting import sure_spades
from spades.bots.position import Position
from spades.bots.standard.forecast import bids_are_free
from spades.bots.standard.odds import prospect
from spades.bots.standard.prices import prices_of
from spades.bots.standard.spread import spread
from spades.bots.standard.standing import BAG
from spades.engine.cards import HAND_SIZE, Card
from spades.engine.moves import is_nil
from spades.engine.seats import SEATS, Seat

_BAGS_TO_FEAR = 4  # short of the limit
_BOSTON_IN_SIGHT = 6  # tricks left
_LIKELY_WINNER = 0.7
_WIDTH = 0.43  # of the side's tricks around its estimate, times the root of the tricks left


def wants_tricks(p: Position) -> bool:
    if not p.counts_tricks and p.need > 0 and _partner_may_win(p):
        return False
    if not p.has_bags or needs_every_trick(p):
        return True
    if p.needs_tricks and p.partner_is_winning and not p.partner_counts_tricks:
        return True
    # A needed trick for the taking, last in hand, is let go only for fear of the bag penalty.
    is_on_offer = not p.later and not p.partner_is_winning
    if is_on_offer and p.needs_tricks and p.table.bags[p.side] < p.rules.bag_limit - _BAGS_TO_FEAR:
        return True
    if p.partner is None:
        # Alone, it has nobody to make up a shortfall, and the others may do the setting for it.
        return (p.needs_tricks and p.need > _sure_after_ducking(p)) or trick_worth(p) > BAG
    return trick_worth(p) > 0


def needs_every_trick(p: Position) -> bool:
    """For the contract or a Boston. A nil comes before either."""
    return is_near_a_boston(p) or (p.needs_tricks and p.need == p.tricks_left and not p.nils)


def is_near_a_boston(p: Position) -> bool:
    """Whether the side has every trick so far, most of them are gone, and all thirteen pay."""
    if p.rules.boston == "none" or p.tricks_left > _BOSTON_IN_SIGHT or p.is_nil:
        return False
    ours = sum(p.table.won[seat] for seat in p.rules.sides[p.side])
    return ours + p.tricks_left == HAND_SIZE


def counts_on(p: Position, card: Card) -> bool:
    """Whether the side would want tricks again, if this card were shed."""
    return prospect(p, card) >= _LIKELY_WINNER and trick_worth(p, shed=card) > 0


def _partner_may_win(p: Position) -> bool:
    return p.partner_is_winning or p.partner in p.later


def trick_worth(p: Position, shed: Card | None = None) -> float:
    """In points: contracts, sets, bags and the match, each by the chance that it turns on one."""
    prices, rival = prices_of(p), _rival(p)
    ours, theirs = prices.trick_for[p.seat], prices.trick_for[rival]
    # In Cutthroat the other two take what they are likely to, and the rest is fought for.
    tally, left = prices.tally(p.table.won), p.tricks_left
    if p.partner is None:
        for seat in SEATS:
            if seat not in (p.seat, rival):
                tricks = min(round(promised(p, seat)), left - 1)
                tally, left = tally + tricks * prices.trick_for[seat], left - tricks
    sure = min(_sure_after_ducking(p, shed), left - 1)
    expected = side_expects(p) - 0.5 - (0.0 if shed is None else prospect(p, shed))
    gains = []
    for chance, taken in spread(expected, _WIDTH * sqrt(left), sure, left - 1):
        ducked = tally + taken * ours + (left - taken) * theirs
        gains.append(chance * prices.gain(ducked + ours - theirs, ducked))
    return fsum(gains)


def _rival(p: Position) -> Seat:
    """The opponent who gets the tricks that this side doesn't."""
    foes = [seat for seat in SEATS if seat not in (p.seat, p.partner)]

    def claim(seat: Seat) -> tuple[bool, bool, int]:
        is_taking_it = seat == p.winner and not p.later
        return not is_nil(p.table.bids[seat]), is_taking_it, p.table.scores[p.rules.side_of(seat)]

    return max(foes, key=claim)


def _sure_after_ducking(p: Position, shed: Card | None = None) -> int:
    """A duck may itself use up a spade."""
    card = (p.losers or p.cards)[0] if shed is None else shed
    return sure_spades(p.pack, p.held & ~(1 << card), p.out)


def promised(p: Position, seat: Seat) -> float:
    """The tricks that another seat has yet to take, going by its bid if that was its own choice."""
    table = p.table
    bid = table.bids[seat]
    if is_nil(bid):
        return 0.0
    if bid is None or p.rules.side_of(seat) == table.six:
        return p.tricks_left / 4
    tricks = min(max(bid - table.won[seat], 0), p.tricks_left / 2)
    return tricks if bids_are_free(p.rules) else (tricks + p.tricks_left / 4) / 2


def side_expects(p: Position) -> float:
    """The tricks still to come, this one included, from the hand's cards and the others' bids."""
    own = fsum([prospect(p, card) for card in p.view.hand])
    partners = 0.0 if p.partner is None else promised(p, p.partner)
    theirs = fsum([promised(p, seat) for seat in SEATS if seat not in (p.seat, p.partner)])
    unclaimed = p.tricks_left - own - partners - theirs
    return own + partners + unclaimed / len(p.rules.sides)
