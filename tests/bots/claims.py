"""Every claim that a reason can make, as a pattern with a check against all four hands.

The patterns read a plan with the mover as "I", which leaves "you" to mean seat 0.
"""

import re
from itertools import combinations_with_replacement

from spades.bots.names import COMPANY
from spades.bots.reasons.voice import with_names
from spades.bots.reasons.words import counted
from spades.engine.cards import EVERY_CARD, SPADES, SUIT_NAMES, card_name
from spades.engine.moves import Play, TalkDown, bid_name, is_nil
from spades.engine.table import winning_play

NUMBERS = {counted(count, "").split()[0]: count for count in range(17)} | {"a": 1}
CARDS = {card_name(card): card for card in EVERY_CARD}
BLANKS = {
    "WHOSE": "(your|earl’s|dottie’s|frank’s)",
    "WHO": "(you|earl|dottie|frank)(?: is| are)?",
    "CARD": r"((?:10|[2-9]|jack|queen|king|ace)\b(?: of \w+)?|\w+ joker)(?: \(a spade\))?",
    "SUIT": "(spade|heart|diamond|club)s?",
    "COUNT": rf"\b({'|'.join(NUMBERS)})",
}


def compiled(pattern):
    return re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], pattern))


def in_the_first_person(plan):
    plan = re.sub(r"<you(r?)", lambda mark: "my" if mark[1] else "i", plan)
    return re.sub(r"[][<>]", "", with_names(plan, COMPANY)).lower()


def seat(word):
    return "yedf".index(word[0])


def suit(word):
    return SUIT_NAMES.index(word + "s")


class Truth:
    def __init__(self, hand, move):
        self.table, self.rules, self.held, self.move = hand.table, hand.rules, hand.held, move
        self.seat, self.view = hand.turn, hand.view(hand.turn)
        self.pack = pack = self.rules.pack
        self.in_suit, self.beats = pack.in_suit, pack.beats
        self.own, self.partner = self.view.hand, self.view.partner
        self.score, self.need = self.table.scores[self.view.side], self.need_of(self.seat)
        self.foes = [other for other in range(4) if other not in (self.seat, self.partner)]
        self.out = [card for other in range(4) if other != self.seat for card in hand.held[other]]
        self.spades, self.suit = pack.in_suit(self.own, SPADES), SPADES
        if isinstance(move, Play):
            trick, legal = self.table.trick, self.view.legal_cards
            self.card, self.suit = move.card, pack.suit_of(move.card)
            self.winner, self.best = winning_play(self.rules, trick) if trick else (None, None)
            self.led = self.table.led if trick else self.suit
            self.later = [(self.seat + step) % 4 for step in range(1, 4 - len(trick))]
            self.mine = pack.in_suit(self.own, self.suit)
            self.winners = [card for card in legal if not trick or pack.beats(card, self.best)]
            self.losers = [card for card in legal if card not in self.winners]
            self.wins = self.card in self.winners
            self.top = self.card if self.wins else self.best

    def named(self, words, understood=None):
        understood = self.suit if understood is None else understood
        return CARDS.get(words, CARDS.get(f"{words} of {SUIT_NAMES[understood]}"))

    def higher(self, card):
        return [c for c in self.in_suit(self.out, self.pack.suit_of(card)) if self.beats(c, card)]

    def lower(self, card):
        return [c for c in self.in_suit(self.out, self.pack.suit_of(card)) if self.beats(card, c)]

    def is_kept(self, words):
        return self.named(words) in self.own and self.named(words) != self.card

    def is_equal(self, card):
        return self.higher(card) == self.higher(self.card)

    def can_be_beaten(self, card, seats):
        return any(self.beats(other, card) for seat in seats for other in self.held[seat])

    def is_safe(self, card):
        return not self.can_be_beaten(card, set(self.later) & set(self.foes))

    def is_void(self, seat, suit):
        return not self.in_suit(self.held[seat], suit)

    def has_shown_out(self):
        """Whether a player still to play has failed to follow this suit before."""
        suit_of = self.pack.suit_of
        return any(
            suit_of(trick[0][1]) == self.suit != suit_of(card) and seat in self.later
            for trick in self.table.tricks()
            for seat, card in trick
        )

    def is_being_trumped(self):
        """Whether an opponent who has trumped this suit, and is not on a nil, has a spade left."""
        suit_of = self.pack.suit_of
        return not self.rules.spades_last and any(
            suit_of(trick[0][1]) == self.suit != suit_of(card) == SPADES
            and seat in self.foes
            and not (self.is_void(seat, SPADES) or self.is_nil(seat))
            for trick in (*self.table.tricks(), self.table.trick)
            for seat, card in trick
        )

    def need_of(self, seat):
        side = self.rules.side_of(seat)
        return self.table.contract(side) - self.table.contract_tricks(side)

    def is_nil(self, seat):
        return is_nil(self.table.bids[seat]) and not self.table.won[seat]

    def count(self, word):
        return len(self.in_suit(self.own, suit(word)))

    def side_honors(self, depth):
        """The side suits in which the hand has this card, with a guard for each higher one."""
        suits = self.pack.suits[1:]
        return sum(s[-1 - depth] in self.own and len(set(s) & set(self.own)) > depth for s in suits)

    def counts(self):
        return self.rules.nil_tricks_count or (self.table.bids[self.seat] or 0) > 0

    def needs_tricks(self):
        return self.counts() and 0 < self.need <= self.table.tricks_left

    def contract(self):
        if isinstance(self.move, TalkDown):
            return self.move.contract
        return self.table.with_bid(self.seat, self.move.tricks).contract(self.view.side)

    def tricks_to_set(self, seat):
        need = self.need_of(seat)
        return self.table.tricks_left - need + 1 if 0 < need <= self.table.tricks_left else 0

    def sets_in_reach(self):
        return {tricks for foe in self.foes if 0 < (tricks := self.tricks_to_set(foe)) <= 3}

    def has_every_trick(self):
        return self.rules.boston != "none" and not any(self.table.won[foe] for foe in self.foes)

    def wants_every_trick(self):
        """Whether a trick is needed, or costs nothing."""
        is_free = self.table.bids_itself or not self.rules.bag_penalty
        is_near_a_boston = self.has_every_trick() and self.table.tricks_left <= 6
        return is_free or self.needs_tricks() or (is_near_a_boston and not self.is_nil(self.seat))

    def results(self):
        """The hand's score for each split of the tricks left."""
        for split in combinations_with_replacement(range(4), self.table.tricks_left):
            yield self.table.score([won + split.count(s) for s, won in enumerate(self.table.won)])

    def can_bag_out(self, seat):
        return any(result.sides[self.rules.side_of(seat)].has("bags") for result in self.results())

    def top_spade(self):
        kept = [card for card in self.spades if card not in getattr(self.move, "cards", ())]
        return kept[-1] if kept else None


def tricks_in(part):
    """Of one part of a bid's count: `the ace of spades`, `two of three kings`, `dottie’s 5`."""
    first, *rest = part.removeprefix("all my ").split()
    return 1 if first == "the" else NUMBERS[first] if first in NUMBERS else int(rest[0])


def is_in_its_role(t, before, words, after):
    """A card is the one played, unless the words around it make it one kept or one still out."""
    if before in ("force out ", "draw out ", "only to ", "takes ") or after == " is still out":
        return t.named(words) in t.out
    return t.is_kept(words) if before or after else t.named(words) == t.card


KEPT = "keep |save |set up |guard |left to trump |leaves |moves |, not |to lead "
KEPT_AFTER = " is still a danger| would| is just| does best| has a better| to shed later"
# The words of a plan to lose tricks, and of one to win them. A nil's plans have their own.
LOSING = (
    r"lose the lead|give up the lead|wants no more|only one trick between"
    r"|\bbags(?! cost)(?<!fewer bags)|a set now takes|a set can wait"
    r"|price of a bag|hope it is|keep the \w+ to duck with"
)
WINNING = (
    r"better chance|later trick|can trump|to capture|set up|win the lead back|that guard"
    r"|does best|may yet win|hand high|hand low|harder to overtrump|force out|which is enough"
    r"|stays in charge|now the top|second only to|may not hold|^draw|wear down"
)
CARD_CLAIMS = {
    # The cards named.
    rf"({KEPT}|force out |draw out |only to |takes )?the CARD({KEPT_AFTER}| is still out)?": (
        is_in_its_role
    ),
    r"WHOSE CARD": lambda t, who, card: seat(who) == t.winner and t.named(card, t.led) == t.best,
    r"the CARD, now the top": lambda t, card: not t.higher(t.named(card)),
    r"the CARD for when the spades have gone": lambda t, card: (
        not t.higher(t.named(card)) and any(t.is_void(foe, t.suit) for foe in t.foes)
    ),
    r"now the top|second only to|likelier it is trumped": lambda t: not t.is_being_trumped(),
    r"the CARD, second only to the CARD": lambda t, a, b: t.higher(t.named(a)) == [t.named(b)],
    r"the CARD is still out": lambda t, card: t.higher(t.card) == [t.named(card)],
    r"(?:force|draw) out the CARD.* set up the CARD": lambda t, out, kept: (
        t.higher(t.named(kept)) == [t.named(out)]
    ),
    r"it takes the CARD( or better)?": lambda t, card, more: (
        t.pack.sorted(t.higher(t.card))[0] == t.named(card)
        and bool(more) == (len(t.higher(t.card)) > 1)
    ),
    r"the CARD (?:is just as good|up\.)": lambda t, card: t.is_equal(t.named(card)),
    r"the CARD (?:to duck with|would lose|for a lower lead|to lead at)": lambda t, card: (
        t.beats(t.card, t.named(card)) and not t.is_equal(t.named(card))
    ),
    r"the CARD (?:to cover|as cover|has a better|in case|until)": lambda t, card: t.beats(
        t.named(card), t.card
    ),
    r"left to trump the CARD|the CARD (?:to capture|next)": lambda t, *cards: (
        not t.higher(t.named(cards[0] or cards[1]))
    ),
    r"guard the CARD|the CARD does best": lambda t, *cards: (
        0
        < len(t.higher(card := t.named(cards[0] or cards[1])))
        < len(t.in_suit(t.own, t.pack.suit_of(card)))
    ),
    r"the CARD would do": lambda t, card: t.named(card) in t.winners,
    r"the CARD would go over": lambda t, card: t.named(card) in t.winners and not t.wins,
    r"the CARD is still a danger": lambda t, card: (
        len(t.lower(t.named(card))) > len(t.higher(t.named(card)))
    ),
    # The count.
    r"COUNT higher SUIT (?:is|are)": lambda t, n, s: (
        NUMBERS[n] == len(t.higher(t.card)) and suit(s) == t.suit
    ),
    r"COUNT lower SUIT": lambda t, n, s: NUMBERS[n] == len(t.lower(t.card)) and suit(s) == t.suit,
    r"COUNT other SUIT": lambda t, n, s: NUMBERS[n] == len(t.in_suit(t.out, suit(s))),
    r"my COUNT SUIT": lambda t, n, s: NUMBERS[n] == t.count(s) and suit(s) == t.suit,
    r"wear down the COUNT": lambda t, n: NUMBERS[n] == len(t.in_suit(t.out, SPADES)),
    r"my only SUIT": lambda t, s: t.count(s) == 1 and suit(s) == t.suit,
    r"want of a better SUIT": lambda t, s: suit(s) == t.suit and t.is_equal(t.mine[-1]),
    r"only spades left": lambda t: len(t.spades) == len(t.own),
    r"a side card could go": lambda t: any(t.pack.suit_of(c) != SPADES for c in t.losers),
    r"my last spade": lambda t: len(t.spades) == 1,
    r"(?<!now )the top SUIT|a top SUIT|^cash": lambda t, *_: not t.higher(t.card),
    r"equals now|do the same job": lambda t: all(map(t.is_equal, t.mine)),
    r"still out beats it": lambda t: t.higher(t.card) and not t.lower(t.card),
    r"are all SUIT": lambda t, s: len(t.own) == t.count(s),
    r"once my SUIT are gone": lambda t, s: suit(s) == t.suit and len(t.mine) < len(t.own),
    r"WHO out of (?:them|SUIT)": lambda t, who, _: (
        seat(who) in t.later and t.is_void(seat(who), t.led)
    ),
    r"WHO last,|WHO may yet win": lambda t, *who: seat(who[0] or who[1]) == t.partner in t.later,
    r"(?:against|in case) WHO": lambda t, who: seat(who) in t.later and seat(who) in t.foes,
    # What happens to the trick.
    r"^(?:lead|cash|draw|start)\b|lose the lead": lambda t: not t.table.trick,
    r"lose the lead|likely loser|unlikely (?:ever )?to win|little hope": lambda t: t.higher(t.card),
    r"every lead i have is a winner": lambda t: (
        not any(t.can_be_beaten(card, t.later) for card in t.view.legal_cards)
    ),
    r"can’t lose|nothing still out can|has to win|breaks the nil": lambda t: (
        t.wins and not t.can_be_beaten(t.card, t.later)
    ),
    r"no opponent can beat": lambda t: t.wins and t.is_safe(t.card),
    r"has the trick": lambda t: t.winner == t.partner and t.is_safe(t.best),
    r"run short|the likelier it is trumped|stays in charge": lambda t: (
        not t.wins or not t.has_shown_out()
    ),
    r"^draw|fewer spades|wear down": lambda t: t.suit == SPADES and t.in_suit(t.out, SPADES),
    r"(?:^|so )(?:over)?trump": lambda t: t.wins and t.suit == SPADES != t.led,
    r"^overtrump": lambda t: t.pack.suit_of(t.best) == SPADES,
    r", not the CARD": lambda t, card: t.named(card) == t.winners[0] != t.card,
    r"so as to lead": lambda t: t.is_safe(t.card),
    r"hope it is trumped": lambda t: t.rules.bag_penalty and not t.needs_tricks(),
    r"^trump low": lambda t: t.is_equal(t.winners[0]),
    r"i can trump": lambda t: t.spades and t.suit != SPADES and not t.rules.spades_last,
    r"after one more round": lambda t: len(t.mine) == 2,
    r"^cover|overtake |go up|hand high|going over|go over it|^gamble|^drop": lambda t: t.wins,
    r"^(?:duck|throw|stay|leave|trust)|(?:it|which) can’t win|^let \S+ \S+ go": lambda t: (
        not t.wins
    ),
    r"^throw": lambda t: t.suit != t.led,
    r"can’t (?:beat|cover)": lambda t: not t.winners,
    r"can’t get under|even my lowest": lambda t: not t.losers,
    r"could have ducked|^gamble": lambda t: t.losers,
    r"^(?:take the trick|win)": lambda t: t.wins and not t.can_be_beaten(t.card, t.later),
    r"which is enough|cheaply with": lambda t: t.is_equal(t.winners[0]),
    r"second hand low": lambda t: len(t.later) == 2 and not t.wins,
    r"third hand high": lambda t: len(t.later) == 1,
    r"winning for the side|^trust|^overtake|may not hold": lambda t: t.winner == t.partner,
    r"was already winning|^drop|take its chance": lambda t: t.winner == t.partner,
    # Nils.
    r"WHOSE nil": lambda t, who: t.is_nil(seat(who)),
    r"(?:that|for|cover|rescue|gives) WHOSE nil": lambda t, who: seat(who) == t.partner,
    r"\b(?:at|of) WHOSE nil": lambda t, who: seat(who) in t.foes,
    r"WHOSE nil has yet": lambda t, who: seat(who) in t.foes and seat(who) in t.later,
    r"nil is safe for now": lambda t: t.partner not in [*t.later, t.winner],
    r"more room to duck": lambda t: len(t.lower(t.card)) > len(t.lower(t.best)),
    r"the same room": lambda t: t.lower(t.card) == t.lower(t.best),
    r"^cover|can’t cover|uncovered": lambda t: t.winner == t.partner and t.is_nil(t.partner),
    r"that nil": lambda t: t.winner in t.foes and t.is_nil(t.winner),
    r"(?:the|that) nil (?:is broken|breaks\.)": lambda t: not t.later,
    r"WHO must cover": lambda t, who: seat(who) == t.rules.partner_of(t.winner) in t.later,
    r"my nil|nil is lost|safe for the nil|a danger\.": lambda t: t.is_nil(t.seat),
    # The contract and the score.
    r"makes the contract": lambda t: t.need == 1 and t.counts(),
    r"needs? COUNT more": lambda t, n: t.need == NUMBERS[n] and t.counts(),
    r"every trick left": lambda t: t.need == t.table.tricks_left,
    r"COUNT more tricks? would set WHO": lambda t, n, who: (
        seat(who) in t.foes and 0 < t.need_of(seat(who)) == t.table.tricks_left - NUMBERS[n] + 1
    ),
    r"a set now takes (?:COUNT of the last COUNT|all the rest)": lambda t, n, left: (
        NUMBERS.get(n, t.table.tricks_left) == min(t.sets_in_reach())
        and NUMBERS.get(left, t.table.tricks_left) == t.table.tricks_left
    ),
    r"a set can wait": lambda t: 2 * min(t.sets_in_reach()) < t.table.tricks_left,
    r"WHOSE (?:side|contract) is (safe|set) now": lambda t, who, fate: (
        seat(who) in t.foes
        and (
            t.need_of(seat(who)) <= 0
            if fate == "safe"
            else t.need_of(seat(who)) > t.table.tricks_left
        )
    ),
    r"all thirteen tricks would (win|be)": lambda t, prize: (
        t.has_every_trick() and (prize == "win") == (t.rules.boston == "wins")
    ),
    r"others get the bags": lambda t: t.rules.bag_penalty and t.need > t.table.tricks_left,
    r"must win sometime": lambda t: t.suit == SPADES and not t.higher(t.card),
    r"to take fewer bags|give an opponent a bag": lambda t: not t.table.bids_itself,
    r"contract is made": lambda t: t.need <= 0 < t.table.contract(t.view.side),
    r"contract is lost": lambda t: t.need > t.table.tricks_left,
    r"with no contract": lambda t: not t.table.contract(t.view.side),
    r"a broken nil’s": lambda t: not t.counts() and t.table.won[t.seat],
    r"are (?:only )?bags|a bag\.(?<!opponent a bag\.)": lambda t: (
        t.rules.bag_penalty and not t.table.bids_itself and (t.need <= 0 or not t.counts())
    ),
    r"on top of (\d+)": lambda t, n: t.table.bags[t.view.side] == int(n),
    r"bags cost nothing": lambda t: not t.rules.bag_penalty,
    r"every trick scores 10": lambda t: t.table.bids_itself,
    r"to (?:win|save) the match": lambda t: any(r.winner is not None for r in t.results()),
    r"the side’s nil alive": lambda t: any(map(t.is_nil, t.rules.sides[t.view.side])),
    r"break an opponent’s nil": lambda t: any(map(t.is_nil, t.foes)),
    r"try to make the contract": lambda t: 0 < t.need <= t.table.tricks_left,
    r"set an opposing": lambda t: any(0 < t.need_of(s) <= t.table.tricks_left for s in t.foes),
    r"escape the bag penalty": lambda t: t.can_bag_out(t.seat),
    r"an opponent the bag penalty": lambda t: any(map(t.can_bag_out, t.foes)),
    # The aim fits the position.
    LOSING: lambda t: not t.wants_every_trick(),
    WINNING: lambda t: t.wants_every_trick() or t.sets_in_reach(),
    r"contract is made|with no contract|are only bags|on top of|is lost, so": lambda t: (
        not t.sets_in_reach()
    ),
    r"to lead the .* next": lambda t: t.wants_every_trick(),
    # No choice.
    r"i must|must wait|my last card": lambda t: len(t.view.legal_cards) == 1,
    r"my last card": lambda t: len(t.own) == 1,
    r"must open with": lambda t: t.rules.first_lead == "low-club" and not t.table.plays,
    r"must play my lowest": lambda t: t.rules.lowest_card_only,
}

OTHER_CLAIMS = {
    r"(?<!has )\bbid (blind nil|nil|\d+\b)(?!, and the others)( for)?": lambda t, bid, side: (
        int(bid) == t.contract() if side and bid.isdigit() else bid == bid_name(t.move.tricks)
    ),
    r"counting on ([^:.]+)": lambda t, parts: (
        sum(map(tricks_in, re.split(", | and ", parts)))
        == (t.contract() if t.contract() in t.view.contract_moves else t.move.tricks)
    ),
    r"talk WHOSE \d+ down to (\d+)": lambda t, _, n: (
        int(n) == t.move.contract < t.table.bids[t.partner]
    ),
    r"add nothing": lambda t: t.move.contract == t.table.bids[t.partner],
    r"the other side has bid (\d+)": lambda t, n: (
        t.table.contract(1 - t.view.side) == int(n) >= 13 - t.table.bids[t.partner]
    ),
    r"seldom takes so many": lambda t: t.table.bids[t.partner] >= 8,
    r"no likely trick": lambda t: not t.side_honors(0) and t.pack.suits[SPADES][-1] not in t.own,
    r"i must bid(?! nil, and)": lambda t: len(t.view.legal_moves()) == 1,
    r"(?<!have )(?<!nil )COUNT SUIT\b(?! above| trick)(?!\))": lambda t, n, s: (
        t.count(s) == NUMBERS[n]
    ),
    r"COUNT high spade": lambda t, n: (
        NUMBERS[n] <= len(set(t.spades) & set(t.pack.suits[SPADES][-6:]))
    ),
    r"COUNT high side": lambda t, n: NUMBERS[n] <= sum(map(t.side_honors, range(3))),
    r"COUNT spade trick": lambda t, n: NUMBERS[n] <= len(t.spades),
    r"counting on (?:\S+ \d+(?:,| and) )?the CARD": lambda t, card: t.named(card) == t.top_spade(),
    r"(?:spades (?:up )?to|no spade above) the CARD": lambda t, c: t.top_spade() == t.named(c),
    r"COUNT (?:side )?(ace|king|queen)": lambda t, n, rank: (
        t.side_honors(("ace", "king", "queen").index(rank)) == NUMBERS[n]
    ),
    r"COUNT tricks? by trumping": lambda t, n: (
        NUMBERS[n] < len(t.spades) and any(len(t.in_suit(t.own, side)) < 3 for side in (1, 2, 3))
    ),
    r"the danger is the CARD, with COUNT lower": lambda t, card, n: (
        t.in_suit(t.own, t.pack.suit_of(t.named(card))).index(t.named(card)) == NUMBERS[n]
    ),
    r"the danger is SUIT, with (?:only )?(\w+) below the CARD": lambda t, s, n, card: (
        t.in_suit(t.own, suit(s))[NUMBERS.get(n, 0)] == t.named(card, suit(s))
    ),
    r"the others have bid high": lambda t: sum(bid or 0 for bid in t.table.bids if bid != -1) > 6,
    r"risks bags": lambda t: t.rules.bag_limit - t.table.bags[t.view.side] <= 3,
    r"must win a trick": lambda t: any(
        2 * held >= len(t.pack.suits[SPADES]) - t.pack.rank_of(card) + 1
        for held, card in enumerate(reversed(t.spades), 1)
    ),
    r"less would miss board": lambda t: t.rules.board and t.contract() == 4,
    r"a contract of ten earns 100": lambda t: t.rules.ten_for_200 and t.contract() == 10,
    r"a second set running": lambda t: t.rules.two_sets and t.view.side in t.table.sets,
    r"from (\d+) behind": lambda t, n: max(t.table.scores) - t.score == int(n),
    r"WHOSE nil": lambda t, who: seat(who) == t.partner and t.is_nil(t.partner),
    r"WHOSE (\d+)": lambda t, who, n: seat(who) == t.partner and t.table.bids[t.partner] == int(n),
    r"WHOSE number": lambda t, who: t.rules.side_needs_nil and t.table.bids[seat(who)] > 0,
    r"the nil WHOSE job|side needs one": lambda t, _: (
        t.rules.side_needs_nil and t.table.bids[t.partner] is None
    ),
    r"rather than nil": lambda t: set(t.view.legal_bids) == {0, t.move.tricks},
    r"^at (\S+),(.*) reach (\d+)": lambda t, score, words, target: (
        int(score.replace("−", "-")) == t.score
        and (spare := t.score + 10 * (t.contract() + ("any number" in words)) - int(target)) >= 0
        and ("just" not in words or spare < 10)
        and int(target) == t.rules.target
    ),
    r"any number from WHO": lambda t, who: (
        seat(who) == t.partner and t.table.bids[t.partner] is None
    ),
    r"at (\d+) bags": lambda t, n: t.table.bags[t.view.side] == int(n),
    r"name SUIT: (?:a bid of (\d+)|i must)": lambda t, s, bid: (
        suit(s) == t.move.suit and int(bid or 0) == t.count(s)
    ),
    r"have COUNT SUIT to bid": lambda t, n, s: NUMBERS[n] == len(t.in_suit(t.out, suit(s))),
    r"^pass the CARD(?: and the CARD)?": lambda t, *cards: (
        {t.named(card) for card in cards if card} == set(t.move.cards)
    ),
    r"the CARD would be safer": lambda t, card: (
        t.named(card) in set(t.own) - set(t.move.cards)
        and t.pack.rank_of(t.named(card)) < max(map(t.pack.rank_of, t.move.cards)) + 1
    ),
    r"a high card is a danger": lambda t: min(map(t.pack.rank_of, t.move.cards)) > 5,
    r"leaving the nil no spades": lambda t: t.top_spade() is None,
    r"costs (\d+)": lambda t, points: (
        int(points) == (120 if t.view.ask == "six" else 2 * t.rules.nil_value)
    ),
}
