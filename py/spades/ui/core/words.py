"""How the page names sides, numbers, cards and bids."""

from collections.abc import Collection, Iterable

from spades.app.play.roster import YOU
from spades.engine.cards import SPADES, Card, card_name
from spades.engine.moves import Bid, Move, TalkDown, bid_name, is_nil
from spades.engine.pack import Face, Pack
from spades.engine.rules import Rules, Side
from spades.engine.seats import SEAT_NAMES, Seat, left_of
from spades.engine.table import Table


def side_name(rules: Rules, side: Side, joiner: str = "&") -> str:
    return f" {joiner} ".join(SEAT_NAMES[seat] for seat in rules.sides[side])


def side_class(rules: Rules, side: Side) -> str:
    return "us" if side == rules.side_of(YOU) else "them"


def seat_does(seat: Seat, verb: str) -> str:
    """`You take`, `Earl takes`."""
    ending = "" if seat == YOU else "es" if verb.endswith("s") else "s"
    return f"{SEAT_NAMES[seat]} {verb}{ending}"


def side_does(rules: Rules, side: Side, verb: str) -> str:
    seats = rules.sides[side]
    return (
        seat_does(seats[0], verb) if len(seats) == 1 else f"{side_name(rules, side, 'and')} {verb}"
    )


def side_is(rules: Rules, side: Side) -> str:
    """`You are`, `Earl is`, `Earl and Frank are`."""
    seats = rules.sides[side]
    return (
        f"{side_name(rules, side, 'and')} {'is' if len(seats) == 1 and YOU not in seats else 'are'}"
    )


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def promotion(face: Face) -> str:
    """How a joker or a high deuce plays, which its name doesn't say."""
    return "above the ace" if face.is_promoted and face.suit == SPADES else "a spade"


def card_named(card: Card, pack: Pack) -> str:
    """`the ace of clubs`, `the big joker`, `the 2 of diamonds (a spade)`."""
    face = pack.face(card)
    return f"the {card_name(card)}" + f" ({promotion(face)})" * face.is_promoted


def cards_named(cards: Iterable[Card], pack: Pack) -> str:
    return " and ".join(card_named(card, pack) for card in pack.sorted(cards))


def cards_counted(count: int) -> str:
    """The size of an exchange."""
    return "one card" if count == 1 else "two cards"


def is_one_set_from_losing(rules: Rules, sets: Collection[Side], side: Side) -> bool:
    """`sets` holds the sides that were set in the last hand."""
    return rules.two_sets and side in sets


def leads_spades_freely(rules: Rules) -> bool:
    """Then there is no breaking to speak of."""
    return rules.spades_any_time and not rules.spades_last


def _nils(table: Table, side: Side) -> list[str]:
    bids = (table.bids[seat] for seat in table.rules.sides[side])
    return [bid_name(bid) for bid in bids if bid is not None and is_nil(bid)]


def side_bid(table: Table, side: Side) -> str:
    """A side's bids in brief: `6`, `4+Nil`, `4+Blind nil`, or a dash before it has any."""
    if table.bids_itself:
        return "None"
    if table.six == side:
        return "Blind six"
    nils = _nils(table, side)
    if len(nils) > 1:
        return f"2 {sentence_case(nils[0])}s" if nils[0] == nils[1] else "Nil+Blind"
    contract = table.contract(side)
    return "+".join([str(contract)] * bool(contract) + [*map(sentence_case, nils)]) or "–"


def seat_bid(table: Table, seat: Seat) -> str:
    """`bid 4`, `bid nil`, `bid blind six`, `said 8`, `bid 6 in all`, or nothing before a bid."""
    bid, side = table.bids[seat], table.rules.side_of(seat)
    if bid is None:
        return ""
    if table.six == side:
        return "bid blind six"
    if table.names_contract(seat):
        return f"bid {table.contract(side)} in all"
    return f"said {count}" if (count := table.talked_down[seat]) else f"bid {bid_name(bid)}"


def has_own_share(table: Table, seat: Seat) -> bool:
    """After a talk-down the contract is only the side's: nobody chose how `bids` splits it."""
    return not (table.talked_down[seat] or table.talked_down[left_of(seat, 2)])


def contract_named(table: Table, move: Move) -> int | None:
    """The whole contract that a move would name at this table, where a last speaker names one."""
    if isinstance(move, TalkDown):
        return move.contract
    seat = table.bidder
    if isinstance(move, Bid) and seat is not None and table.names_contract(seat):
        return table.contract(table.rules.side_of(seat)) + move.tricks
    return None


def bid_told(table: Table, move: Bid | TalkDown) -> str:
    """`Earl bids 3`, `You make it 7`, `You talk Dottie down to 6`, from the table before it."""
    seat, contract = table.bidder, contract_named(table, move)
    assert seat is not None
    partner = left_of(seat, 2)
    if isinstance(move, Bid) and contract is None:
        return f"{seat_does(seat, 'bid')} {bid_name(move.tricks)}"
    if contract == table.bids[partner]:
        return f"{seat_does(seat, 'leave')} it at {contract}"
    if isinstance(move, TalkDown):
        whom = "you" if partner == YOU else SEAT_NAMES[partner]
        return f"{seat_does(seat, 'talk')} {whom} down to {contract}"
    return f"{seat_does(seat, 'make')} it {contract}"


def side_bid_in_full(table: Table, side: Side) -> str:
    """`Bid 6`, `Bid 4 + blind nil`, `No bid`."""
    contract = "blind six" if table.six == side else str(table.contract(side) or "")
    names = [contract, *_nils(table, side)]
    return f"Bid {' + '.join(filter(None, names))}" if any(names) else "No bid"
