"""Which bids and cards are allowed, and why the others are not."""

from collections.abc import Iterator

from spades.engine.cards import RANK_NAMES, SPADES, SUIT_NAMES, Card, Cards, card_name
from spades.engine.moves import BLIND, NIL, bid_name, is_nil
from spades.engine.rules import Side
from spades.engine.seats import Seat
from spades.engine.table import Table

BOARD = 4
LEAST_CONTRACT = 2  # with no nil, each partner stands for a trick at least
BLIND_SIX_DEFICIT = 100


def _behind(table: Table, side: Side) -> int:
    return max(table.scores) - table.scores[side]


def _partners_bid(table: Table, seat: Seat) -> int | None:
    partner = table.rules.partner_of(seat)
    return None if partner is None else table.bids[partner]


def owes_nil(table: Table, seat: Seat) -> bool:
    """Whether the side needs a nil and only this seat is left to bid it."""
    bid = _partners_bid(table, seat)
    return table.rules.side_needs_nil and bid is not None and not is_nil(bid)


def board_shortfall(table: Table, seat: Seat) -> int:
    """The least that a seat must bid to bring its side to board."""
    bid = _partners_bid(table, seat)
    return max(BOARD - max(bid, 0), 0) if table.rules.board and bid is not None else 0


def blind_six_side(table: Table) -> Side | None:
    """The side that has the chance of blind six, which lasts until the first bid."""
    if not table.rules.blind_six or table.bids_itself or set(table.bids) != {None}:
        return None
    return next((side for side in (0, 1) if _behind(table, side) >= BLIND_SIX_DEFICIT), None)


def may_bid_blind(table: Table, seat: Seat) -> bool:
    """Whether a seat that hasn't seen its cards has the chance of blind nil."""
    rules = table.rules
    if table.bids[seat] is not None or table.bids_itself:
        return False
    if rules.always_blind:
        return True
    if not (rules.blind_nil and rules.nil_is_a_choice) or owes_nil(table, seat):
        return False
    if rules.one_blind_a_side and _partners_bid(table, seat) == BLIND:
        return False
    if board_shortfall(table, seat):
        return False
    behind = _behind(table, rules.side_of(seat))
    return rules.blind_deficit is None or behind >= rules.blind_deficit


def counted_suit(table: Table) -> int:
    """The suit whose length is a bid, in the games that have one."""
    return SPADES if table.suit is None else table.suit


def legal_bids(table: Table, seat: Seat, hand: Cards) -> tuple[int, ...]:
    """The bids open to a seat that has seen its cards, nil included."""
    if owes_nil(table, seat):
        return (NIL,)
    bids = set(table.rules.fixed_bids)
    if table.rules.bids_suit_length:
        bids.add(len(table.rules.pack.in_suit(hand, counted_suit(table))))
    least = board_shortfall(table, seat)
    return tuple(sorted(bid for bid in bids if bid >= least))


def legal_talk_downs(table: Table, seat: Seat) -> tuple[int, ...]:
    """The contracts, up to the partner's count, that a seat may name in place of a bid."""
    count = _partners_bid(table, seat)
    if count is None or not table.names_contract(seat):
        return ()
    return tuple(range(BOARD if table.rules.board else LEAST_CONTRACT, count + 1))


def talk_down_objection(table: Table, seat: Seat, contract: int) -> str | None:
    if contract in legal_talk_downs(table, seat):
        return None
    count = _partners_bid(table, seat)
    if count is None or not table.names_contract(seat):
        return "Only a side’s last speaker can talk a count down, where sides bid with no nil."
    if contract > count:
        return f"A contract of {contract} is above the partner’s count of {count}: bid the rest."
    least = f"board, which is {BOARD}" if table.rules.board else LEAST_CONTRACT
    return f"A side’s contract can’t be lower than {least}."


def bid_limit(table: Table, seat: Seat, hand: Cards) -> str | None:
    """Why some bids are closed to this seat, or None when all are open."""
    rules = table.rules
    if rules.always_blind:
        return f"In {rules.variation_title}, everyone bids blind nil."
    partner = rules.partner_of(seat)
    if partner is not None and owes_nil(table, seat):
        return f"Your partner bid {table.bids[partner]}, so your side’s nil falls to you."
    if partner is not None and (least := board_shortfall(table, seat)):
        theirs = bid_name(table.bids[partner] or NIL)
        return f"Your partner bid {theirs}, so you need {least} or more to make board."
    if not rules.nil_value:
        return "This table has no nil, so the lowest bid is 1."
    names = [bid_name(bid) for bid in reversed(legal_bids(table, seat, hand))]
    if len(names) > 13:
        return None
    choices = " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    if not rules.bids_suit_length:
        return f"In {rules.variation_title}, everyone bids {choices}."
    suit = counted_suit(table)
    held = len(rules.pack.in_suit(hand, suit))
    noun = SUIT_NAMES[suit][:-1] if held == 1 else SUIT_NAMES[suit]
    return f"You hold {held or 'no'} {noun}, so you bid {choices}."


def _limits(table: Table, hand: Cards) -> Iterator[tuple[Cards, str]]:
    """The hand as each rule in turn narrows it, with the name of that rule."""
    rules, pack, led = table.rules, table.rules.pack, table.led
    if not table.plays and rules.first_lead == "low-club":
        yield tuple([card for card in hand if card == pack.lowest_club]), "low club"
        return
    cards = () if led is None else pack.in_suit(hand, led)
    if cards:
        yield cards, "follow"
    else:
        cards = hand
        may_lead_spades = table.spades_broken or rules.spades_any_time
        if rules.spades_last or (led is None and not may_lead_spades):
            cards = tuple([card for card in hand if pack.suit_of(card) != SPADES]) or hand
            yield cards, "spades last" if rules.spades_last else "unbroken"
    if rules.lowest_card_only:
        yield tuple([c for c in cards if c == pack.in_suit(hand, pack.suit_of(c))[0]]), "lowest"


def legal_cards(table: Table, hand: Cards) -> Cards:
    """The cards of a hand, in the pack's order, that may go on the table next."""
    limits = list(_limits(table, hand))
    return limits[-1][0] if limits else hand


def card_objection(table: Table, hand: Cards, card: Card) -> str | None:
    """Why a card can't be played next, or None when it can."""
    if card not in hand:
        return f"You don’t hold the {card_name(card)}."
    is_disguised = table.rules.pack.is_spade_in_disguise
    for cards, rule in _limits(table, hand):
        if card not in cards:
            # Name any spade that doesn't look like one: the card refused, or one that must follow.
            overlooked = cards if rule == "follow" and all(map(is_disguised, cards)) else ()
            surprise = next(filter(is_disguised, (card, *overlooked)), None)
            reason = _broken_rule(table, hand, card, rule)
            if surprise is None or rule == "low club":
                return reason
            return f"The {card_name(surprise)} is a spade at this table. {reason}"
    return None


def _broken_rule(table: Table, hand: Cards, card: Card, rule: str) -> str:
    pack, game = table.rules.pack, table.rules.variation_title
    if rule == "low club":
        return f"The first lead must be the {card_name(pack.lowest_club)}."
    if rule == "follow" and table.led is not None:
        return f"You must follow suit: {SUIT_NAMES[table.led]} were led."
    if rule == "unbroken":
        return "You can’t lead a spade until spades are broken."
    if rule == "spades last":
        return f"In {game}, you can’t lead a spade or trump while you hold another suit."
    lowest = pack.in_suit(hand, pack.suit_of(card))[0]
    is_plain = lowest not in pack.above_the_ace
    name = RANK_NAMES[pack.face(lowest).rank] if is_plain else card_name(lowest)
    return f"In {game}, only your lowest card in a suit may be played: the {name}."
