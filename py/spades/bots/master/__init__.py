"""Master: Expert's networks, with time to play out the likely deals. See docs/bots.md."""

import struct
import zlib
from collections.abc import Generator
from functools import cache
from pkgutil import get_data

from spades.bots import expert
from spades.bots.expert.guards import score_may_overrule, sound_options
from spades.bots.expert.match_point import only_enough
from spades.bots.expert.network import stored_layers
from spades.engine.moves import Move
from spades.engine.view import View
from spades.kernel import jobs
from spades.kernel.layout import flattened
from spades.kernel.machine import Machine
from spades.kernel.masks import beats, bottom, in_suit, top
from spades.kernel.network import WEIGHT_ZERO
from spades.kernel.odds import EXPERT_SEAT
from spades.kernel.reading import as_move, as_options, members, read_table
from spades.kernel.search import STILL_THINKING, STRIKING_TRICKS, Effort
from spades.kernel.state import FullState, counts_bags, live_nil, need
from spades.kernel.trials import MOST_BAGS
from spades.kernel.tricks import fences, legal_cards
from spades.kernel.turns import choices

SEARCHED_TRICKS = 8  # earlier, its estimates are too rough to improve on Expert
CARD_EFFORT = Effort(passes=36_000, deals=400, steps=20, open_tricks=4, margin=7, trust=15)
BID_EFFORT = Effort(passes=27_000, deals=600, steps=8, margin=8)
EXPERT_PERCENT = 50  # it isn't told who the others are
PASSES_A_SLICE = 500


@cache
def stored_weights() -> bytes:
    """Expert's networks, then those of Standard's mimic."""
    return stored_layers(expert.weights()) + stored_layers(get_data(__name__, "mimic.bin") or b"")


@cache
def odds_weights() -> list[int]:
    data, weights = stored_layers(get_data("spades.kernel", "odds.bin") or b""), []
    while data:
        rows, columns = struct.unpack_from("<HH", data)
        size = rows * columns
        low, high, data = data[4 : 4 + size], data[4 + size : 4 + 2 * size], data[4 + 2 * size :]
        weights += [a + 256 * b - WEIGHT_ZERO for a, b in zip(low, high, strict=True)]
    return weights


@cache
def machine() -> Machine:
    return Machine(stored_weights())


def warm_up() -> None:
    """The machine itself is JavaScript's, and can't be kept in the snapshot."""
    stored_weights()
    odds_weights()


def choose(view: View) -> Move:
    machine()  # so that a missing runtime is told at the first bid, not in the middle of a hand
    thinking = think(view)
    try:
        while True:
            next(thinking)
    except StopIteration as finished:
        move: Move = finished.value
        return move


def think(view: View) -> Generator[None, None, Move]:
    """Yields every few milliseconds."""
    if view.ask not in ("bid", "play"):
        return expert.choose(view)
    t, option = read_table(view), STILL_THINKING
    is_searched = view.ask == "bid" or t.left <= SEARCHED_TRICKS
    if is_searched and choices(t, t.hands[t.turn]).bit_count() > 1:
        option = yield from _search(view, t)
    if option == STILL_THINKING:
        (option,) = as_options(view.rules.pack, expert.choose(view))
    return as_move(view, _highest_equal(t, option) if _is_shedding(t, option) else option)


def _search(view: View, t: FullState) -> Generator[None, None, int]:
    hand = t.hands[t.turn]
    sound = sound_options(t, hand)
    is_bid = view.ask == "bid"
    allowed = choices(t, hand) if score_may_overrule(t) and not is_bid else sound
    if not is_bid and t.left <= STRIKING_TRICKS:  # where Expert's count may overrule its network
        (card,) = as_options(view.rules.pack, expert.choose(view))
        sound = 1 << (card if sound >> card & 1 else top(choices(t, hand) & (2 << card) - 1))
        yield
    seed = zlib.crc32(str(list(map(int, flattened(t)))).encode()) >> 1
    with machine().workspace() as workspace:
        yield  # the module may have just been loaded
        if not workspace.begin(view, [EXPERT_PERCENT] * 4, seed):
            return STILL_THINKING
        workspace.write("effort", BID_EFFORT if is_bid else CARD_EFFORT, sound, allowed)
        if is_bid:
            workspace.write("trials.debts", [0] * MOST_BAGS)
            workspace.write("trials.oddsmaker", [EXPERT_SEAT] * 4, odds_weights())
        workspace.run(jobs.LIST_CANDIDATES)
        yield
        while (option := workspace.run(jobs.THINK, PASSES_A_SLICE)) == STILL_THINKING:
            yield
    return only_enough(t, hand, option)


def _is_shedding(t: FullState, card: int) -> bool:
    """Whether a player who wants no tricks throws the card, or is last and has to win with one."""
    takes_only_bags = need(t, t.turn) <= 0 or (t.bids[t.turn] == 0 and not t.rules.nil_tricks_count)
    if t.down == 0 or not (live_nil(t, t.turn) or (takes_only_bags and counts_bags(t))):
        return False
    if beats(card, t.best):
        cards = members(legal_cards(t, t.hands[t.turn]))
        return t.down == 3 and all(beats(other, t.best) for other in cards)
    return True


def _highest_equal(t: FullState, card: int) -> int:
    """It changes nothing, but it is the card that a person would expect to see go."""
    hand = t.hands[t.turn]
    above = fences(t, hand) & -1 << card
    run = in_suit(legal_cards(t, hand), card >> 4)
    return top(run & (1 << bottom(above)) - 1 if above else run)
