"""How the page names sides, numbers, cards and bids."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from htpy import bdi, span
from markupsafe import Markup

from spades.app.play.roster import YOU, Roster
from spades.app.words import sentence_case
from spades.engine.cards import SPADES, SUIT_NAMES, Card, Cards, card_name
from spades.engine.moves import Bid, Look, Move, NameSuit, Pass, Play, TalkDown, bid_name, is_nil
from spades.engine.pack import Face, Pack
from spades.engine.rules import Rules, Side
from spades.engine.scoring import Line, LineKind
from spades.engine.seats import Seat, left_of
from spades.engine.table import Table

_LINE_LABELS: dict[LineKind, str] = {
    "made": "Contract of {number} made",
    "set": "Contract of {number} set",
    "overtricks": "{number} overtrick{s}",
    "nil made": "{whose} {bid} made",
    "nil broken": "{whose} {bid} broken",
    "nil tricks": "{number} trick{s} on {whose} nil",
    "bags": "{ten} bags",
    "tricks": "{number} trick{s}, no bid",
    "blind six": "Blind six, doubled",
    "ten for 200": "Ten for 200",
    "boston": "A Boston",
}


@lru_cache(maxsize=8)
def side_name(roster: Roster, rules: Rules, side: Side) -> Markup:
    """As a heading: `Earl & Frank`. Short of room, the longer name is the one that is cut."""
    first, *partner = (bdi[roster.players[seat].name] for seat in rules.sides[side])
    return Markup(span(".names")[first, ((" & ", name) for name in partner)])


def side_class(rules: Rules, side: Side) -> str:
    return "us" if side == rules.side_of(YOU) else "them"


def line_label(line: Line, roster: Roster) -> str:
    """A line of a hand's score: `Contract of 7 made`, `Earl’s nil broken`."""
    text = _LINE_LABELS[line.kind].format(
        number=line.number,
        s="" if line.number == 1 else "s",
        ten="ten" if line.number == 10 else line.number,
        bid=bid_name(line.number),
        whose="" if line.seat is None else roster.whose(line.seat),
    )
    return sentence_case(text)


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
    """Whether spades may be led at any time, so that they are never said to be broken."""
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
    """Whether the seat chose its figure in `bids`. After a talk-down only the sum was chosen."""
    return not (table.talked_down[seat] or table.talked_down[left_of(seat, 2)])


def contract_named(table: Table, move: Move) -> int | None:
    """The whole contract that a move would name at this table, where a last speaker names one."""
    if isinstance(move, TalkDown):
        return move.contract
    seat = table.bidder
    if isinstance(move, Bid) and seat is not None and table.names_contract(seat):
        return table.contract(table.rules.side_of(seat)) + move.tricks
    return None


def cards_of(move: Move) -> Cards:
    return (move.card,) if isinstance(move, Play) else move.cards if isinstance(move, Pass) else ()


def move_name(move: Move, table: Table) -> str:
    """What is played, bid or named: `the ace of clubs`, `4`, `hearts`, `blind six`."""
    if cards := cards_of(move):
        return cards_named(cards, table.rules.pack)
    if contract := contract_named(table, move):
        return str(contract)
    if isinstance(move, Bid):
        return bid_name(move.tricks)
    if isinstance(move, NameSuit):
        return SUIT_NAMES[move.suit]
    return "a look" if move == Look() else "blind six"


def move_verb(move: Move) -> str:
    return {Play: "play", Pass: "pass", NameSuit: "name", Look: "take"}.get(type(move), "bid")


def move_in_words(move: Move, table: Table) -> str:
    """A move as a noun: `the ace of clubs`, `a bid of 4`, `a contract of 7`."""
    forms = {Bid: "a bid of {}", Pass: "{} passed", NameSuit: "{} named"}
    form = "a contract of {}" if contract_named(table, move) else forms.get(type(move), "{}")
    return form.format(move_name(move, table))


def bid_told(table: Table, move: Move, roster: Roster) -> str:
    return move_told(table.bidder or 0, move, table, roster)


def move_told(seat: Seat, move: Move, table: Table, roster: Roster) -> str:
    """`Earl bids 3`, `You make it 7`, `You talk Dottie down to 6`, from the table before it."""
    contract, partner = contract_named(table, move), left_of(seat, 2)
    if contract is None:
        return f"{roster.does(seat, move_verb(move))} {move_name(move, table)}"
    if contract == table.bids[partner]:
        return f"{roster.does(seat, 'leave')} it at {contract}"
    if isinstance(move, TalkDown):
        whom = "you" if roster.is_you(partner) else roster.name(partner)
        return f"{roster.does(seat, 'talk')} {whom} down to {contract}"
    return f"{roster.does(seat, 'make')} it {contract}"


def side_bid_in_full(table: Table, side: Side) -> str:
    """`Bid 6`, `Bid 4 + blind nil`, `No bid`."""
    contract = "blind six" if table.six == side else str(table.contract(side) or "")
    names = [contract, *_nils(table, side)]
    return f"Bid {' + '.join(filter(None, names))}" if any(names) else "No bid"
