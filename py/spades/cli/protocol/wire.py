"""How lines, moves and positions are written."""

import json
import re
from typing import Any

from spades.engine.cards import SUIT_LETTERS, card_code, parse_card, parse_cards, parse_suit
from spades.engine.errors import SpadesError, quoted
from spades.engine.moves import (
    BLIND,
    Ask,
    Bid,
    BlindSix,
    Look,
    Move,
    NameSuit,
    Pass,
    Play,
    TalkDown,
    move_code,
)
from spades.engine.view import View

Message = dict[str, Any]

MAX_LINE_BYTES = 65_536


def read_line(line: bytes) -> Message:
    if len(line) > MAX_LINE_BYTES:
        raise SpadesError(f"The line is longer than the limit of {MAX_LINE_BYTES:,} bytes.")
    try:
        message = json.loads(line.decode("utf-8-sig"), parse_float=_read_float)
        json.dumps(message, allow_nan=False)  # Python reads NaN and 1e999, which JSON can't echo
    except UnicodeDecodeError:
        raise SpadesError("The line is not UTF-8 text.") from None
    except json.JSONDecodeError as error:
        raise SpadesError(f"The line is not JSON: {error.msg} (column {error.pos + 1}).") from None
    except RecursionError:
        raise SpadesError("The line is nested too deeply.") from None
    except ValueError:
        raise SpadesError("The line holds a number that is too large, or not a number.") from None
    if not isinstance(message, dict):
        raise SpadesError("The line must hold a JSON object.")
    return message


def _read_float(text: str) -> float:
    """Some languages write every number with a point, so 4.0 is 4."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def shown(value: object) -> str:
    """A value for an error message, with null, true and false spelled as in JSON."""
    return json.dumps(value) if value is None or isinstance(value, bool) else quoted(value)


def word(value: object) -> str | None:
    """A keyword, whatever its case and spacing."""
    return value.strip().lower() if isinstance(value, str) else None


def read_bid(value: object) -> int:
    if word(value) == "blind":
        return BLIND
    if type(value) is not int or not 0 <= value <= 13:
        raise SpadesError(f'{shown(value)} is not a bid: write a number from 0 to 13, or "blind".')
    return value


def write_bid(bid: int | None) -> int | str | None:
    return "blind" if bid == BLIND else bid


def read_move(ask: Ask | None, value: object) -> Move:
    match ask:
        case "play":
            return Play(parse_card(value))
        case "bid" if lowered := re.fullmatch(r"down\s*([0-9]{1,2})", word(value) or ""):
            return TalkDown(int(lowered[1]))
        case "bid":
            return Bid(read_bid(value))
        case "suit":
            return NameSuit(parse_suit(value))
        case "pass" if isinstance(value, list):
            return Pass(parse_cards(value))
        case "blind" if word(value) in ("blind", "look"):
            return Look() if word(value) == "look" else Bid(BLIND)
        case "six" if word(value) in ("six", "look"):
            return Look() if word(value) == "look" else BlindSix()
    wanted = "a list of cards" if ask == "pass" else f'"{ask}" or "look"'
    raise SpadesError(f"{shown(value)} is not {wanted}.")


def write_move(move: Move) -> object:
    if isinstance(move, Pass):
        return list(map(card_code, move.cards))
    return write_bid(move.tricks) if isinstance(move, Bid) else move_code(move)


def write_legal(view: View) -> Message:
    """Talking down has its own key, so that a program that knows only numbers finds only them."""
    moves = view.legal_moves()
    lower = [write_move(move) for move in moves if isinstance(move, TalkDown)]
    legal = [write_move(move) for move in moves if not isinstance(move, TalkDown)]
    return {"legal": legal} | ({"talk_downs": lower} if lower else {})


def write_sets(sides: tuple[int, ...]) -> list[bool]:
    return [side in sides for side in (0, 1)]


def write_request(view: View) -> Message:
    table = view.table
    request: Message = {
        "ask": view.ask,
        "seat": view.seat,
        "dealer": table.dealer,
        "bids": list(map(write_bid, table.bids)),
        "plays": [[seat, card_code(card)] for seat, card in table.plays],
        "scores": list(table.scores),
        "bags": list(table.bags),
        "rules": table.rules.options(),
    }
    for name, cards in (("hand", view.hand), ("passed", view.passed), ("received", view.received)):
        if cards:
            request[name] = list(map(card_code, cards))
    if table.suit is not None:
        request["suit"] = SUIT_LETTERS[table.suit]
    if table.rules.counts_hands:
        request["hand_number"] = table.number
    if table.rules.two_sets:
        request["sets"] = write_sets(table.sets)
    if table.six is not None:
        request["six"] = table.six
    if any(table.talked_down):
        request["talked_down"] = list(table.talked_down)
    if view.ask == "bid" and view.legal_talk_downs:
        request["may_talk_down"] = True
    return request
