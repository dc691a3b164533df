"""Reads each reason as a player would, and checks its claims against all four hands."""

import re
from collections import Counter
from itertools import combinations_with_replacement

from spades.bots import explain
from spades.engine.cards import (
    RANK_NAMES,
    SPADES,
    SUIT_NAMES,
    card_name,
)
from spades.engine.hand import Deal, Hand
from spades.engine.moves import BLIND, Play, bid_name, is_nil
from spades.engine.table import winning_play
from tooling.bench.brute_force import layouts

BLANKS = {
    "WHOSE": "(your|earl’s|dottie’s|frank’s)",
    "RANK": "(10|[2-9]|jack|queen|king|ace|big joker|little joker)",
    "SUIT": "(spade|heart|diamond|club)s?",
    "COUNT": r"(no|\d+)",
}


def seat_named(word):
    return "yedf".index(word[0])


def suit_named(word):
    return SUIT_NAMES.index(word + "s")


def number(word):
    return 0 if word == "no" else int(word)


class Truth:
    def __init__(self, hand, move):
        self.table, self.rules, self.held, self.move = hand.table, hand.rules, hand.held, move
        self.seat, self.view = hand.turn, hand.view(hand.turn)
        self.pack = pack = self.rules.pack
        self.in_suit, self.rank = pack.in_suit, pack.rank_of
        self.own, self.partner = self.view.hand, self.view.partner
        self.score = self.table.scores[self.view.side]
        self.need = self.need_of(self.seat)
        if isinstance(move, Play):
            trick = self.table.trick
            self.card, self.suit = move.card, pack.suit_of(move.card)
            self.winner, self.best = winning_play(self.rules, trick) if trick else (None, None)
            self.later = [(self.seat + step) % 4 for step in range(1, 4 - len(trick))]
            self.out = [card for seat in range(4) if seat != self.seat for card in hand.held[seat]]
            suit = pack.in_suit(self.out, self.suit)
            self.higher = [card for card in suit if pack.beats(card, self.card)]
            self.lower = [card for card in suit if pack.beats(self.card, card)]
            self.mine = pack.in_suit(self.own, self.suit)
            self.winners = [
                c for c in self.view.legal_cards if trick and self.rules.beats(c, self.best)
            ]
            self.losers = [card for card in self.view.legal_cards if card not in self.winners]
            self.wins = self.card in self.winners

    def need_of(self, seat):
        side = self.rules.side_of(seat)
        return self.table.contract(side) - self.table.contract_tricks(side)

    def is_nil(self, seat):
        return is_nil(self.table.bids[seat]) and not self.table.won[seat]

    def is_foe(self, seat):
        return seat not in (self.seat, self.partner)

    def count(self, suit):
        return len(self.in_suit(self.own, suit_named(suit)))

    def count_rank(self, rank):
        if rank == "high deuce":
            return sum(c in self.pack.above_the_ace and "2" in card_name(c) for c in self.own)
        return sum(rank in card_name(card) for card in self.own)

    def counts(self):
        return self.rules.nil_tricks_count or self.table.bids[self.seat] > 0

    def foes(self):
        return filter(self.is_foe, range(4))

    def results(self):
        """The hand's score for each split of the tricks left."""
        for split in combinations_with_replacement(range(4), self.table.tricks_left):
            yield self.table.score([won + split.count(s) for s, won in enumerate(self.table.won)])

    def can_end(self):
        return any(result.winner is not None for result in self.results())

    def can_bag_out(self, seat):
        return any(result.sides[self.rules.side_of(seat)].has("bags") for result in self.results())

    def top_spade(self):
        kept = [
            c for c in self.in_suit(self.own, SPADES) if c not in getattr(self.move, "cards", ())
        ]
        return card_name(kept[-1]).split(" of ")[0] if kept else None

    def names(self, card, rank, suit):
        return card_name(card) in (rank, f"{rank} of {suit or SUIT_NAMES[self.suit][:-1]}s")


CARD_CLAIMS = {
    r"WHOSE RANK(?: of SUIT)?": lambda t, who, *card: (
        seat_named(who) == t.winner and t.names(t.best, *card)
    ),
    r"(?<!keeps )the RANK\b(?: of SUIT)?": lambda t, *card: t.names(t.card, *card),
    r"keeps the RANK(?: of SUIT)? back": lambda t, *card: (
        t.names(t.mine[-1], *card) and t.card != t.mine[-1]
    ),
    r"keeps the RANK(?: of SUIT)? to duck": lambda t, *card: (
        t.names(t.mine[0], *card) and t.card != t.mine[0]
    ),
    r"is enough|follows suit": lambda t: t.card == t.mine[0],
    r"to duck with later": lambda t: not t.table.bids_itself,
    r"for now": lambda t: t.later,
    r"lets .* win,": lambda t: not t.later and not t.wins,
    r"COUNT higher SUIT": lambda t, n, suit: (
        number(n) == len(t.higher) and suit_named(suit) == t.suit
    ),
    r"COUNT lower SUIT": lambda t, n, suit: (
        number(n) == len(t.lower) and suit_named(suit) == t.suit
    ),
    r"highest SUIT left": lambda t, suit: not t.higher and suit_named(suit) == t.suit,
    r"the one higher": lambda t: (
        len(t.higher) == 1
        and any(
            c != t.card and max(map(t.rank, t.lower), default=-1) < t.rank(c) < t.rank(t.higher[0])
            for c in t.mine
        )
    ),
    r"nothing that is still out can beat": lambda t: (
        not any(t.rules.beats(card, t.card) for card in t.out)
    ),
    r"\b(?:leads?|leading)\b(?!\.)(?!:)": lambda t: not t.table.trick,
    r"draws trumps|bring out trumps": lambda t: t.suit == SPADES and t.in_suit(t.out, SPADES),
    r"from length in spades": lambda t: 3 * len(t.mine) > len(t.higher) + len(t.lower),
    r"a lower card stays": lambda t: t.card != t.mine[0] and any(map(t.is_nil, t.foes())),
    r"from short SUIT": lambda t, suit: t.count(suit) <= 2 and t.in_suit(t.own, SPADES),
    r"hand’s (?:only|last) SUIT": lambda t, suit: t.count(suit) == 1 and suit_named(suit) == t.suit,
    r"the last card": lambda t: len(t.own) == 1,
    r"only card that isn’t a spade": lambda t: len(t.own) - len(t.in_suit(t.own, SPADES)) == 1,
    r"only the lowest": lambda t: t.rules.lowest_card_only,
    r"lowest (?:card|SUIT) goes|plays low|easiest to overtake": lambda t, _: t.card == t.mine[0],
    r"second hand": lambda t: len(t.later) == 2,
    r"the highest goes": lambda t: t.card == t.winners[-1],
    r"highest card that stays under": lambda t: t.card == t.losers[-1],
    r"with no SUIT to play": lambda t, suit: suit_named(suit) == t.table.led and not t.count(suit),
    r"(you have|\w+ has) no SUIT left": lambda t, who, suit: (
        seat_named(who) == t.partner and not t.in_suit(t.held[t.partner], suit_named(suit))
    ),
    r"beats|goes over|covers|overtakes|, trumps": lambda t: t.wins,
    r", trumps": lambda t: t.suit == SPADES,
    r"stays under|sheds|safely rid|throws|is enough": lambda t: not t.wins,
    r"can’t (?:beat|cover)|no way to beat": lambda t: not t.winners,
    r"can’t stay under|every playable card wins": lambda t: not t.losers,
    r"cards that could beat it": lambda t: t.winners and not t.wins,
    r"takes the trick|wins this trick|takes over the lead": lambda t: t.wins and not t.later,
    r"covers|can’t cover|uncovered": lambda t: t.winner == t.partner and t.is_nil(t.partner),
    r"winning for the side": lambda t: t.winner == t.partner,
    r"that nil": lambda t: t.is_foe(t.winner) and t.is_nil(t.winner),
    r"WHOSE nil": lambda t, who: t.is_nil(seat_named(who)),
    r"(?:giving|covering|for) WHOSE nil": lambda t, who: seat_named(who) == t.partner,
    r"(?:put|tests|since) WHOSE nil": lambda t, who: (
        t.is_foe(seat_named(who)) and seat_named(who) in t.later
    ),
    r"more room to duck": lambda t: t.partner in t.later,
    r"nil won’t have to follow": lambda t: t.is_nil(t.partner),
    r"suits a nil|nil’s best|the nil (?:is|leads|needs|survives|at)|breaks the nil": lambda t: (
        t.is_nil(t.seat)
    ),
    r"a broken nil’s": lambda t: not t.counts() and t.table.won[t.seat],
    r"makes the contract": lambda t: t.need == 1 and t.counts(),
    r"one of (\d+) still needed": lambda t, n: t.need == int(n) and t.counts(),
    r"sets WHOSE contract": lambda t, who: (
        t.is_foe(seat_named(who)) and t.need_of(seat_named(who)) == t.table.tricks_left
    ),
    r"WHOSE contract is still (\d+)": lambda t, who, n: t.need_of(seat_named(who)) == int(n),
    r"contract is made": lambda t: t.need <= 0 < t.table.contract(t.view.side),
    r"out of reach": lambda t: t.need > t.table.tricks_left,
    r"(?:decide|make) the contract": lambda t: 0 < t.need <= t.table.tricks_left,
    r"no contract to make": lambda t: not t.table.contract(t.view.side),
    r"tricks are bags|cost of a bag": lambda t: t.rules.bag_penalty and not t.table.bids_itself,
    r"every trick scores 10": lambda t: t.table.bids_itself,
    r"has to be the first": lambda t: t.rules.first_lead == "low-club" and not t.table.plays,
    r"a count of the cards left": lambda t: t.table.tricks_left <= 4,
    r"to (?:win|save) the match": lambda t: t.can_end(),
    r"the side’s nil alive": lambda t: any(map(t.is_nil, t.rules.sides[t.view.side])),
    r"break an opponent’s nil": lambda t: any(map(t.is_nil, t.foes())),
    r"set an opposing": lambda t: any(0 < t.need_of(s) <= t.table.tricks_left for s in t.foes()),
    r"escape the bag penalty": lambda t: t.can_bag_out(t.seat),
    r"an opponent the bag penalty": lambda t: any(map(t.can_bag_out, t.foes())),
    r"cost of a bag": lambda t: t.need <= 0 or is_nil(t.table.bids[t.seat]),
    r"bags cost nothing": lambda t: not t.rules.bag_penalty,
}

OTHER_CLAIMS = {
    r"(?:^with|has) COUNT SUIT": lambda t, n, suit: t.count(suit) == number(n),
    r"(?:, | and )(an?|\d) (ace|king|joker|high deuce)": lambda t, n, rank: (
        t.count_rank(rank) == (int(n) if n.isdigit() else 1)
    ),
    r"(?:up to|\(|no spade above) ?the RANK": lambda t, rank: t.top_spade() == rank,
    r"as low as the RANK in every": lambda t, rank: all(
        t.pack.face(cards[0]).rank <= RANK_NAMES.index(rank)
        for suit in (1, 2, 3)
        if (cards := t.in_suit(t.own, suit))
    ),
    r"good for a sure trick": lambda t: any(
        2 * held >= len(t.pack.suits[SPADES]) - t.rank(card) + 1
        for held, card in enumerate(reversed(t.in_suit(t.own, SPADES)), 1)
    ),
    r"it takes (\d) to make board": lambda t, n: (
        t.rules.board and t.table.with_bid(t.seat, int(n)).contract(t.view.side) == 4
    ),
    r"a contract of (\d+) earns 100 extra": lambda t, n: (
        t.rules.ten_for_200
        and t.table.with_bid(t.seat, t.move.tricks).contract(t.view.side) == int(n) >= 10
    ),
    r"a second set running": lambda t: t.rules.two_sets and t.view.side in t.table.sets,
    r"from (\d+) behind": lambda t, n: max(t.table.scores) - t.score == int(n),
    r"WHOSE (?:nil will|nil tends|nil the)": lambda t, who: (
        seat_named(who) == t.partner and t.is_nil(t.partner)
    ),
    r"WHOSE bid of (\d+)": lambda t, who, n: (
        seat_named(who) == t.partner and t.table.bids[t.partner] == int(n)
    ),
    r"WHOSE number bid": lambda t, who: (
        t.rules.side_needs_nil and t.table.bids[seat_named(who)] > 0
    ),
    r"nil is WHOSE job": lambda t, who: (
        t.rules.side_needs_nil and t.table.bids[seat_named(who)] is None
    ),
    r"side must have one": lambda t: t.rules.side_needs_nil,
    r"(?:has to be|everyone bids) (blind nil|nil|\d+)": lambda t, bid: (
        bid == bid_name(t.move.tricks) and len(t.view.legal_moves()) == 1
    ),
    r"the choice is (.*)\.": lambda t, bids: (
        set(bids.split(" or ")) == set(map(bid_name, t.view.legal_bids))
    ),
    r"making (\d+) scores enough to reach (\d+)": lambda t, n, target: (
        t.table.with_bid(t.seat, t.move.tricks).contract(t.view.side) == int(n)
        and t.score + 10 * int(n) >= int(target) == t.rules.target
    ),
    r"with (\d) bags already": lambda t, n: t.table.bags[t.view.side] == int(n),
    r"table’s bids to (\d+)": lambda t, n: (
        sum(bid for bid in t.table.with_bid(t.seat, t.move.tricks).bids if bid != BLIND) == int(n)
    ),
    r"naming SUIT means bidding (nil|\d+)": lambda t, suit, bid: (
        suit_named(suit) == t.move.suit and bid == bid_name(t.count(suit))
    ),
    r"(?:passes|nil) (the [^,]+),": lambda t, cards: (
        set(cards.split(" and ")) == {f"the {card_name(card)}" for card in t.move.cards}
    ),
    r"leaves (\d+) for": lambda t, n: (
        int(n)
        == sum(len(t.in_suit(t.held[seat], t.move.suit)) for seat in range(4) if seat != t.seat)
    ),
    r"leaves the nil with no spades": lambda t: t.top_spade() is None,
    r"(?:costs|gamble for) (\d+)": lambda t, points: (
        int(points) == (120 if t.view.ask == "six" else 2 * t.rules.nil_value)
    ),
}


def compiled(pattern):
    return re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], pattern))


def with_hidden_cards(view):
    held = next(layouts(view))
    return Hand(Deal(view.table.dealer, held, view.table.scores, view.table.bags), view.table, held)


def test_the_reason_for_every_legal_move_is_true(decisions, read_cases):
    # Some of a counted ending's reasons are too rare to meet by chance.
    cases = read_cases("blunders.jsonl") + read_cases("rare-endings.jsonl")
    endings = [case.view for case in cases if case.view.table.tricks_left <= 3]
    decisions = [*decisions, *map(with_hidden_cards, endings)]
    patterns = {pattern: compiled(pattern) for pattern in CARD_CLAIMS | OTHER_CLAIMS}
    checked = Counter()
    for hand in decisions:
        view = hand.view(hand.turn)
        for move in view.legal_moves():
            reason = explain(view, move)
            assert re.fullmatch(r"[A-Z][^{}\n]{15,130}\.", reason)
            truth, claims = Truth(hand, move), 0
            for pattern, holds in (CARD_CLAIMS if hand.ask == "play" else OTHER_CLAIMS).items():
                for claim in patterns[pattern].finditer(reason.lower()):
                    assert holds(truth, *claim.groups()), (reason, claim[0], view)
                    checked[pattern] += 1
                    claims += 1
            assert claims, f"nothing checks: {reason}"
    assert set(checked) == set(patterns)
