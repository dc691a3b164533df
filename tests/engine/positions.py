"""Hands made to order, and random play."""

from spades.engine.cards import parse_cards
from spades.engine.hand import Deal, Hand
from spades.engine.moves import parse_move
from spades.engine.rules import Rules

HANDS = (
    "3S 9S AS 4H JH 2D 6D 7D KD 5C 8C TC QC",
    "2S 4S 5S 6S 2H 3H 5H AH 3D 4D 2C 3C 4C",
    "7S 8S TS 6H 7H 8H 9H TH QH KH 5D 8D 9D",
    "JS QS KS TD JD QD AD 6C 7C 9C JC KC AC",
)


def hand_after(moves="", dealer=3, scores=None, number=1, **options):
    """`HANDS` dealt by seat 3, so that seat 0 bids first, then the moves in their short form."""
    rules = Rules.from_options(options)
    zeros = (0,) * len(rules.sides)
    deal = Deal(dealer, tuple(map(parse_cards, HANDS)), scores or zeros, zeros, number)
    return Hand.start(rules, deal.under(rules)).after_all(map(parse_move, moves.split()))


def random_deal(rules, rng):
    pack = rng.sample(rules.pack.cards, 52)
    hands = tuple(tuple(sorted(pack[seat::4])) for seat in range(4))
    scores = tuple(rng.randrange(-150, rules.target) for _ in rules.sides)
    bags = tuple(rng.randrange(rules.bag_limit) * rules.bag_penalty for _ in rules.sides)
    deal = Deal(rng.randrange(4), hands, scores, bags)
    if rules.counts_hands or rules.two_sets:
        number = rng.choice((1, 2, rules.hands or 3))
        deal = deal._replace(number=number, sets=rng.choice(((), (0,), (1,), (0, 1))))
    return deal.under(rules)


def random_positions(hand, rng):
    """Every position of a hand played at random, the finished one included."""
    yield hand
    while not hand.is_over:
        hand = hand.after(rng.choice(hand.view(hand.turn).legal_moves()))
        yield hand
