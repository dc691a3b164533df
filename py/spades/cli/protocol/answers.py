"""The answer to each request."""

from spades.bots import choose
from spades.cli.protocol.bidding import with_checked_bid
from spades.cli.protocol.fields import field, list_of, read_fresh_table, whole_number
from spades.cli.protocol.position import read_view
from spades.cli.protocol.wire import Message, read_bid, read_line, word, write_move
from spades.engine.cards import HAND_SIZE
from spades.engine.errors import SpadesError, quoted
from spades.engine.moves import BLIND
from spades.engine.scoring import score_hand
from spades.engine.seats import SEATS

ASKS = ("bid", "play", "blind", "suit", "pass", "legal", "score")
_PLAIN_QUOTES = str.maketrans("“”’", "'''")  # JSON would escape the curly ones


def answer_line(line: bytes, level: str) -> Message:
    request: Message = {}
    try:
        request = read_line(line)
        echo = {"id": request["id"]} if "id" in request else {}
        return echo | answer(request, level)
    except SpadesError as error:
        return {"id": request.get("id"), "error": str(error).translate(_PLAIN_QUOTES)}


def answer(request: Message, level: str) -> Message:
    ask = field(request, "ask", _read_ask)
    if ask == "score":
        return _score(request)
    view = read_view(request)
    if ask == "legal":
        return {"legal": list(map(write_move, view.legal_moves()))}
    return {"move": write_move(choose(level, view))}


def _read_ask(value: object) -> str | None:
    if word(value) not in ASKS:
        raise SpadesError(f"{quoted(value)} is not a question: choose {', '.join(ASKS)}.")
    return word(value)


def _score(request: Message) -> Message:
    bids = field(request, "bids", list_of(read_bid, 4))
    tricks = field(request, "tricks", list_of(whole_number(0, HAND_SIZE), 4))
    if sum(tricks) != HAND_SIZE:
        raise SpadesError(f"“tricks” adds up to {sum(tricks)}, but a hand has {HAND_SIZE}.")
    table = read_fresh_table(request, dealer=0)
    # No dealer is given. Blind bids go first, since that order allows the most.
    for seat in sorted(SEATS, key=lambda seat: bids[seat] != BLIND):
        table = with_checked_bid(table, seat, bids[seat])
    result = score_hand(table.rules, bids, tricks, table.scores, table.bags)
    return {
        "points": list(result.points),
        "scores": list(result.scores),
        "bags": list(result.bags),
        "winner": result.winner,
    }
