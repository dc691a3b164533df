"""What the page and the worker say to each other, as JSON text. The worker keeps nothing."""

import asyncio
import json

from spades.app.features.review.orders import Order, fill
from spades.app.features.review.slices import finish
from spades.app.play.roster import YOU, Roster
from spades.app.storage.codec import codec_for
from spades.bots.kernel_check import kernel_check
from spades.engine.hand import Hand
from spades.engine.moves import move_code, parse_move
from spades.engine.records import hand_record, read_hand


def order_text(position: Hand, order: Order) -> str:
    """An order as text for the worker. `position` is the hand that its view was taken from."""
    codes = list(map(move_code, order.moves))
    roster = codec_for(Roster).write(order.roster)
    return json.dumps([hand_record(position), roster, codes, order.seed, order.deals])


async def answer(text: str) -> str:
    """The worker's one function. It lets the browser load the kernel first."""
    for _ in kernel_check.passes():
        await asyncio.sleep(0.005)
    return simulate(text)


def simulate(text: str) -> str:
    """The order's `Results`."""
    record, roster, codes, seed, deals = json.loads(text)
    view, moves = read_hand(record).view(YOU), tuple(map(parse_move, codes))
    order = Order(view, codec_for(Roster).read(roster), moves, seed, deals)
    return json.dumps(finish(fill(order)))
