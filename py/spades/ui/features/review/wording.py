"""How the review names moves and words its verdicts."""

from functools import lru_cache

from htpy import Node, b, span
from markupsafe import Markup

from spades.app.review.choices import Choice
from spades.app.review.evidence import evidence
from spades.app.review.study import Price
from spades.app.review.tally import FEWEST_DEALS, Tally, Verdict
from spades.bots import explain
from spades.engine.cards import SUIT_NAMES
from spades.engine.moves import Bid, BlindSix, Look, Move, NameSuit, Pass, Play, bid_name, is_nil
from spades.engine.pack import Pack
from spades.engine.seats import Seat
from spades.engine.table import Table
from spades.ui.core.cards import card_chip
from spades.ui.core.words import counted, seat_bid, seat_does

TITLES: dict[Verdict, str] = {
    "mistake": "Mistake",
    "better": "Better than Expert",
    "trade": "Points or the match",
    "even": "Just as good",
    "open": "Too close to call",
}
_explain = lru_cache(maxsize=32)(explain)


def when(table: Table) -> str:
    if table.bidder is not None:
        return "Bidding"
    return f"Trick {len(table.plays) // 4 + 1}"


def moment(choice: Choice) -> str:
    return "Passing" if isinstance(choice.played, Pass) else when(choice.view.table)


def token(move: Move, pack: Pack) -> Node:
    """A move at its shortest."""
    match move:
        case Play(card):
            return card_chip(card, pack)
        case Pass(cards):
            return Markup(" ").join(card_chip(card, pack) for card in pack.sorted(cards))
        case Bid(tricks):
            return b(".chip")[bid_name(tricks)]
        case NameSuit(suit):
            return b(".chip")[SUIT_NAMES[suit]]
        case Look():
            return b(".chip")["a look"]
        case BlindSix():
            return b(".chip")["blind six"]


def deed(seat: Seat, move: Move, table: Table) -> Node:
    """`Earl leads` and the card."""
    verbs = {
        Play: "play" if table.trick else "lead",
        Pass: "pass",
        Bid: "bid",
        BlindSix: "bid",
        NameSuit: "name",
    }
    return [seat_does(seat, verbs.get(type(move), "take")), " ", token(move, table.rules.pack)]


def title(tally: Tally) -> str:
    return "Being priced" if tally.deals < FEWEST_DEALS else TITLES[tally.verdict]


def amount(tally: Tally) -> str:
    """`−12 ± 4`."""
    if tally.deals < FEWEST_DEALS:
        return ""
    return f"{round(tally.gap):+} ± {max(round(tally.margin), 1)}".replace("-", "−").replace(
        "+0", "0"
    )


def reasons(price: Price) -> Node:
    """Expert's move, the idea behind the better of the two, and what the deals showed."""
    choice, tally = price
    verdict, pack = tally.verdict, choice.view.rules.pack
    advice = b[
        "Better was " if verdict == "mistake" else "Expert’s choice: ", token(choice.advised, pack)
    ]
    if verdict == "trade":
        richer, safer = (choice.played, choice.advised)[:: 1 if tally.gap > 0 else -1]
        return [
            advice,
            " Choosing ",
            token(richer, pack),
            " scores more, but ",
            token(safer, pack),
            " wins the match more often.",
        ]
    idea = verdict != "better" and _explain(choice.view, choice.advised)
    if verdict in ("even", "open"):
        return [advice, " ", idea]
    winner = choice.advised if verdict == "mistake" else choice.played
    return [
        advice,
        " ",
        idea,
        " ",
        span(".review-unbroken")["With ", token(winner, pack), ","],
        " ",
        evidence(choice.view, tally),
    ]


def sample(tally: Tally) -> str:
    return f"points, over {tally.deals:,} deals"


def tricks_over_bid(table: Table, seat: Seat) -> str:
    bid = table.bids[seat]
    if bid is None:
        return f"took {table.won[seat]}" if table.plays else ""
    if not table.plays:
        return seat_bid(table, seat)
    if is_nil(bid):
        return f"{bid_name(bid)}, {counted(table.won[seat], 'trick')}"
    return f"took {table.won[seat]} of {bid}"
