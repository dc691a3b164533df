"""Matches and hands as plain JSON values. Reading replays every move, so it checks them all."""

from collections.abc import Mapping
from typing import Any, TypeVar

from spades.engine.cards import card_code, parse_cards
from spades.engine.errors import SpadesError
from spades.engine.hand import Deal, Hand, check_deal
from spades.engine.match import Match
from spades.engine.moves import parse_move
from spades.engine.rules import Rules

Record = dict[str, Any]
_T = TypeVar("_T")


def read_field(record: object, name: str, kind: type[_T]) -> _T:
    """One field of a record from outside, checked to be exactly of its type."""
    # A dict is named first because checking for any mapping is several times as slow.
    if not isinstance(record, (dict, Mapping)) or name not in record:
        raise SpadesError(f"The field “{name}” is missing.")
    return _of_kind(name, record[name], kind)


def read_list(record: object, name: str, kind: type[_T]) -> tuple[_T, ...]:
    return tuple(_of_kind(name, item, kind) for item in read_field(record, name, list))


def _of_kind(name: str, value: object, kind: type[_T]) -> _T:
    if type(value) is not kind:
        raise SpadesError(f"The field “{name}” holds the wrong kind of value.")
    return value


def match_record(match: Match) -> Record:
    source = {"seed": match.seed} if match.seed else {"deal": _deal_record(match.hand.deal)}
    moves = [hand.moves_text for hand in match.hands]
    last_word = match.hand.deal.last_word
    turned = {} if last_word == (0, 1) else {"last_word": list(last_word)}
    return {"rules": match.rules.options(), **source, **turned, "moves": moves}


def read_match(record: Any) -> Match:
    rules = Rules.from_record(read_field(record, "rules", dict))
    last_word = read_list({"last_word": [0, 1], **record}, "last_word", int)
    if "deal" in record:
        deal = _read_deal(read_field(record, "deal", dict))
        match = Match.single(rules, deal._replace(last_word=last_word))
    elif seed := read_field(record, "seed", str):
        match = Match.start(rules, seed, last_word)
        check_deal(rules, match.hand.deal)
    else:
        raise SpadesError("The match has no seed.")
    for number, text in enumerate(read_list(record, "moves", str)):
        if number:
            match = match.next_hand()
        match = match.with_hand(match.hand.after_all(map(parse_move, text.split())))
    return match


def hand_record(hand: Hand) -> Record:
    """One hand with its cards spelled out, so that it carries no seed."""
    return match_record(Match(None, (hand,)))


def read_hand(record: object) -> Hand:
    return read_match(record).hand


def _deal_record(deal: Deal) -> Record:
    record: Record = {
        "dealer": deal.dealer,
        "hands": [" ".join(map(card_code, cards)) for cards in deal.hands],
        "scores": list(deal.scores),
        "bags": list(deal.bags),
    }
    if deal.number != 1:
        record["number"] = deal.number
    if deal.sets:
        record["sets"] = list(deal.sets)
    return record


def _read_deal(record: Record) -> Deal:
    record = {"number": 1, "sets": [], **record}
    return Deal(
        read_field(record, "dealer", int),
        tuple(map(parse_cards, read_list(record, "hands", str))),
        read_list(record, "scores", int),
        read_list(record, "bags", int),
        read_field(record, "number", int),
        read_list(record, "sets", int),
    )
