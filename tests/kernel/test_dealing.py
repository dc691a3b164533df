"""The deals that the kernel imagines: they fit what a seat knows, and lean the right way."""

from collections import Counter
from itertools import combinations, groupby
from random import Random

from engine.positions import hand_after, random_deal, random_positions
from tables import pairwise_rules

from spades.bots.master import machine
from spades.engine.cards import parse_card
from spades.engine.hand import Hand
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.seats import SEATS
from spades.kernel import jobs
from spades.kernel.dealing import Shuffler, count_deals, deal
from spades.kernel.inference import Guess, group_cards
from spades.kernel.reading import BITS, card_at, members, rule_numbers


def guesses(view, count, steps=8):
    with machine().workspace() as workspace:
        assert workspace.begin(view, [50] * 4, 1)
        for _ in range(count):
            workspace.run(jobs.STIR, steps)
            hands = workspace.read("guess.now.hands", 4)
            yield [{card_at(view.rules.pack, bit) for bit in members(hand)} for hand in hands]


def as_dealt(guess, real):
    """The deal behind a guess: its cards, with those played and passed put back."""
    hands = [set(cards) for cards in guess]
    for seat, card in real.table.plays:
        hands[seat].add(card)
    for giver, cards in reversed(real.passes):
        hands[giver ^ 2] -= set(cards)
        hands[giver] |= set(cards)
    return real.deal._replace(hands=tuple(map(tuple, hands)))


def test_the_engine_accepts_every_move_so_far_on_each_deal():
    random, replayed = Random(1), Counter()
    for rules in pairwise_rules()[::3]:
        *positions, _ = random_positions(Hand.start(rules, random_deal(rules, random)), random)
        for real in [random.choice(positions[:10]), random.choice(positions[10:])]:
            view = real.view(real.turn)
            (guess,) = guesses(view, 1)
            assert list(map(len, guess)) == list(map(len, real.held))
            assert set().union(*guess) == set().union(*real.held)
            assert guess[view.seat] == set(view.hand) or not view.hand
            # The other side's exchange can't be replayed, since its cards were never seen.
            if all(giver % 2 == view.seat % 2 for giver in real.table.passers):
                again = Hand.start(rules, as_dealt(guess, real)).after_all(real.moves)
                assert list(map(set, again.held)) == guess
                replayed.update({"any": 1, "passed": bool(real.passes), view.ask: 1})
    assert replayed["any"] > 200 and replayed["passed"] > 5 and replayed["blind"]


def test_every_allowed_deal_is_equally_likely():
    cards = (0, 1, 16, 17, 32, 33)
    everything = sum(1 << card for card in cards)
    possible = [0, everything & ~(3 << 32), everything & ~(3 << 16), everything]
    pairs = [sum(1 << card for card in pair) for pair in combinations(cards, 2)]
    allowed = {
        (0, one, two, everything ^ one ^ two)
        for one in pairs
        for two in pairs
        if not (one & two or one & ~possible[1] or two & ~possible[2])
    }
    dealer = Shuffler(possible=possible, sizes=[0, 2, 2, 2], lengths=[-1] * 4, cards=cards, count=6)
    assert count_deals(dealer)
    seen = Counter(deal(dealer) or tuple(dealer.hands) for _ in range(200 * len(allowed)))
    assert seen.keys() == allowed and len(allowed) == 19
    # The chi-square limit for 18 degrees of freedom at one in a thousand.
    assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 42.3


def test_deals_lean_toward_the_bids():
    view = hand_after("7 0 2", dealer=0).view(0)
    deals = list(guesses(view, 100, steps=20))
    spades = set(view.rules.pack.suits[0])
    trumps = [sum(len(deal[seat] & spades) for deal in deals) / len(deals) for seat in SEATS]
    assert trumps[1] > 4.5 and trumps[2] < 2.7
    assert sum(parse_card("KS") in deal[2] for deal in deals) <= 5


def test_a_bid_that_no_likely_hand_would_make_bends_no_deal():
    view = hand_after("13", dealer=0).view(2)
    deals = list(guesses(view, 150, steps=20))
    unseen = set(view.rules.pack.suits[0]) - set(view.hand)
    held = sum(len(deal[1] & unseen) for deal in deals) / len(deals)
    assert abs(held - len(unseen) / 3) < 0.4


def test_deals_lean_toward_the_cards_played():
    """Earl, last to play and needing tricks, would have beaten the jack if he had the queen."""

    def earls_share(moves):
        deals = guesses(hand_after(f"3 3 3 4 {moves}", dealer=1).view(0), 1500, steps=10)
        return sum(parse_card("QH") in deal[1] for deal in deals) / 1500

    assert earls_share("6H 6C JH 2H") < earls_share("6H 6C") - 0.1


def test_small_cards_share_a_fit_unless_the_seats_play_divides_them():
    """Earl played the 5 of hearts under the 9, and nobody has played a diamond."""
    cards = {code: BITS[Pack.STANDARD][parse_card(code)] for code in ("9H", "5H")}
    guess = Guess(play_count=1)
    guess.now.rules = rule_numbers(Rules())
    then = guess.clues[0].position
    then.turn, then.down, then.best = 1, 1, cards["9H"]
    guess.shuffler.played[1] = 1 << cards["5H"]
    guess.shuffler.possible[1] = guess.now.rules.pack ^ sum(1 << bit for bit in cards.values())
    group_cards(guess, 1)

    def groups(suit):
        def stand_in(rank):
            return guess.stand_ins[64 + BITS[Pack.STANDARD][parse_card(rank + suit)]]

        ranks = [rank for rank in "AKQJT98765432" if rank + suit not in cards]
        return " ".join("".join(group) for _, group in groupby(ranks, stand_in))

    assert (groups("H"), groups("D")) == ("A K QJT 876 432", "A K QJT 987 654 32")
