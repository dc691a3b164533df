"""The answer to each request."""

from spades.bots import choose
from spades.cli.protocol.bidding import with_final_bids
from spades.cli.protocol.fields import field, list_of, read_fresh_table, read_switch, whole_number
from spades.cli.protocol.position import read_view
from spades.cli.protocol.wire import Message, read_line, word, write_legal, write_move, write_sets
from spades.engine.cards import HAND_SIZE
from spades.engine.errors import SpadesError, quoted
from spades.engine.moves import Bid, TalkDown
from spades.engine.rules import OPTIONS

ASKS = ("bid", "play", "blind", "suit", "pass", "legal", "score", "six")
_PLAIN_QUOTES = str.maketrans("“”’", "'''")  # JSON would escape the curly ones


def answer_line(line: bytes, level: str) -> Message:
    request: Message = {}
    try:
        request = read_line(line)
        echo = {"id": request["id"]} if "id" in request else {}
        return echo | answer(request, level) | _ignored(request)
    except SpadesError as error:
        return {"id": request.get("id"), "error": str(error).translate(_PLAIN_QUOTES)}


def answer(request: Message, level: str) -> Message:
    ask = field(request, "ask", _read_ask)
    if ask == "score":
        return _score(request)
    view = read_view(request)
    may_talk_down = bool(view.contract_moves) and field(
        request, "may_talk_down", read_switch, False
    )
    if ask == "legal":
        legal = write_legal(view)
        return legal if may_talk_down else {"legal": legal["legal"]}
    move = choose(level, view)
    if isinstance(move, TalkDown) and not may_talk_down:
        move = Bid(view.legal_bids[0])  # the nearest that a number can come
    return {"move": write_move(move)}


def _ignored(request: Message) -> Message:
    unknown = [name for name in request.get("rules") or () if name not in OPTIONS]
    return {"ignored": unknown} if unknown else {}


def _read_ask(value: object) -> str | None:
    if word(value) not in ASKS:
        raise SpadesError(f"{quoted(value)} is not a question: choose {', '.join(ASKS)}.")
    return word(value)


def _score(request: Message) -> Message:
    tricks = field(request, "tricks", list_of(whole_number(0, HAND_SIZE), 4))
    if sum(tricks) != HAND_SIZE:
        raise SpadesError(f"“tricks” adds up to {sum(tricks)}, but a hand has {HAND_SIZE}.")
    table = with_final_bids(read_fresh_table(request, dealer=0), request)
    result = table.score(tricks)
    return {
        "points": list(result.points),
        "scores": list(result.scores),
        "bags": list(result.bags),
        "winner": result.winner,
    } | ({"sets": write_sets(result.sets)} if table.rules.two_sets else {})
