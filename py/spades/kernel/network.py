"""The policy networks on flat arrays, in integers so that every device makes the same move.

`spades.bots.expert.network` gives the same logits by a method that suits the interpreter.
"""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.features import STATE_WIDTH, SUIT_WIDTH, TABLE_WIDTH, state_inputs
from spades.kernel.masks import bottom
from spades.kernel.options import OPTION_WIDTH, option_inputs
from spades.kernel.primitives import (
    LANES,
    LARGEST_LAYER,
    WEIGHT_BITS,
    dot,
    multiply,
    rectify,
    take_change,
)
from spades.kernel.rows import ONE
from spades.kernel.state import ASK_BID, ASK_PASS, PublicState, records, zeros

WEIGHT_ZERO = 0x8080  # stored weights are offset so that small ones share their high byte
ACTIVATION_ONE = 256
LOGIT_ONE = ACTIVATION_ONE << WEIGHT_BITS
FROM_ROW = ACTIVATION_ONE // ONE

# A model is a policy to bid and a policy to play, and a policy is seven layers.
EXPERT, MIMIC = range(2)
TRUMP, SIDE, TRUNK, STATE, OPTION, HEAD, SCORE, LAYERS = range(8)
MOST_WEIGHTS = 320_000
MOST_OUTPUTS = 192
MOST_OPTIONS = 16
POLICIES = 4
CACHE_LINE = 32  # weights


@dataclass(slots=True)
class FlatLayer:
    start: int = 0
    inputs: int = 0
    outputs: int = 0
    bias: list[int] = zeros(MOST_OUTPUTS, "i")


@dataclass(slots=True)
class OptionRow:
    option: int = 0
    logit: int = 0
    inputs: list[int] = zeros(OPTION_WIDTH, "h")


@dataclass(slots=True)
class Sums:
    values: list[int] = zeros(MOST_OUTPUTS, "i")


@dataclass(slots=True)
class LastPass:
    """A seat's next position has much the same inputs, so only what changed is multiplied."""

    state: list[int] = zeros(STATE_WIDTH, "h")
    suits: list[Sums] = records(4, Sums)
    hidden: list[int] = zeros(MOST_OUTPUTS, "h")  # what the suits gave the trunk
    trunk: list[int] = zeros(MOST_OUTPUTS, "i")


@dataclass(slots=True)
class Networks:
    """The weights, and room for one decision."""

    stored: list[int] = zeros(2 * MOST_WEIGHTS, "B")
    weights: list[int] = zeros(MOST_WEIGHTS, "h")
    layers: list[FlatLayer] = records(POLICIES * LAYERS, FlatLayer)
    last_passes: list[LastPass] = records(POLICIES * 4, LastPass)  # by policy and seat

    seat: int = 0
    state: list[int] = zeros(STATE_WIDTH, "h")
    change: list[int] = zeros(STATE_WIDTH, "h")
    last_option: list[int] = zeros(OPTION_WIDTH, "h")
    hidden: list[int] = zeros(MOST_OUTPUTS, "h")
    sums: list[int] = zeros(MOST_OUTPUTS, "i")
    shared: list[int] = zeros(MOST_OUTPUTS, "i")
    rows: list[OptionRow] = records(MOST_OPTIONS, OptionRow)
    count: int = 0  # of those rows
    passes: int = 0  # through a policy, ever: the measure of work


def unpack(n: Networks) -> None:
    """Lays out the stored bytes, which are the models' files decompressed, one after the other."""
    at = start = 0
    for number in range(POLICIES * LAYERS):
        rows = n.stored[at] + 256 * n.stored[at + 1]
        columns = n.stored[at + 2] + 256 * n.stored[at + 3]
        layer, size = n.layers[number], rows * columns
        layer.start, layer.inputs, layer.outputs = start, rows - 1, columns
        assert (columns % LANES == 0 or number % LAYERS == SCORE) and size <= LARGEST_LAYER
        start += -(-layer.inputs * layer.outputs // CACHE_LINE) * CACHE_LINE
        assert start <= MOST_WEIGHTS and layer.outputs <= MOST_OUTPUTS
        for row in range(rows):
            for column in range(columns):
                low = at + 4 + row * columns + column
                weight = n.stored[low] + 256 * n.stored[low + size] - WEIGHT_ZERO
                if row == layer.inputs:
                    layer.bias[column] = weight * ACTIVATION_ONE
                else:
                    n.weights[layer.start + row * columns + column] = weight
        at += 4 + 2 * size
    for policy in range(POLICIES):
        place_biases(n, policy)


def place_biases(n: Networks, policy: int) -> None:
    """Running sums start from their biases. An option's sums start from the state's."""
    first = policy * LAYERS
    for k in range(MOST_OUTPUTS):
        n.layers[first + STATE].bias[k] += n.layers[first + OPTION].bias[k]
        for seat in range(4):
            last = n.last_passes[policy * 4 + seat]
            last.trunk[k] = n.layers[first + TRUNK].bias[k]
            for suit in range(4):
                last.suits[suit].values[k] = n.layers[first + (SIDE if suit else TRUMP)].bias[k]


def describe(n: Networks, p: PublicState, hand: int, passed: int, options: int) -> None:
    for k in range(STATE_WIDTH):
        n.state[k] = 0
    state_inputs(p, hand, passed, n.state)
    n.seat, n.count = p.turn, 0
    while options:
        row = n.rows[n.count]
        row.option = bottom(options)
        for k in range(OPTION_WIDTH):
            row.inputs[k] = 0
        option_inputs(p, hand, passed, row.option, row.inputs)
        options &= options - 1
        n.count += 1


def add_change(n: Networks, layer: FlatLayer, at: int, sums: list[int]) -> None:
    multiply(
        n.weights, layer.start, layer.inputs, layer.outputs, n.change, at, FROM_ROW, sums, sums
    )


def apply(n: Networks, layer: FlatLayer, sums: list[int]) -> None:
    multiply(n.weights, layer.start, layer.inputs, layer.outputs, n.hidden, 0, 1, layer.bias, sums)


def read_state(n: Networks, policy: int) -> None:
    """Leaves in `shared` what the position adds to each option's first layer."""
    first, last = policy * LAYERS, n.last_passes[policy * 4 + n.seat]
    trunk, each = n.layers[first + TRUNK], n.layers[first + TRUMP].outputs
    take_change(n.state, last.state, STATE_WIDTH, n.change)
    for suit in range(4):
        sums = last.suits[suit].values
        add_change(n, n.layers[first + (SIDE if suit else TRUMP)], suit * SUIT_WIDTH, sums)
        rectify(sums, each, n.hidden, each * (suit > 0), int(suit > 1))
    width, sums = trunk.outputs, last.trunk
    table, at = trunk.start + 2 * each * width, 4 * SUIT_WIDTH
    multiply(n.weights, table, TABLE_WIDTH, width, n.change, at, FROM_ROW, sums, sums)
    take_change(n.hidden, last.hidden, 2 * each, n.change)
    multiply(n.weights, trunk.start, 2 * each, width, n.change, 0, 1, sums, sums)
    rectify(sums, width, n.hidden, 0, 0)
    apply(n, n.layers[first + STATE], n.shared)


def score_options(n: Networks, model: int, phase: int) -> None:
    """Gives each described option its logit. The mimic knows only bids and cards."""
    policy = 2 * model * (phase >= ASK_BID and phase != ASK_PASS) + (phase >= ASK_PASS)
    read_state(n, policy)
    first = policy * LAYERS
    option, head, score = n.layers[first + OPTION], n.layers[first + HEAD], n.layers[first + SCORE]
    for k in range(OPTION_WIDTH):
        n.last_option[k] = 0
    for k in range(n.count):
        take_change(n.rows[k].inputs, n.last_option, OPTION_WIDTH, n.change)
        add_change(n, option, 0, n.shared)
        rectify(n.shared, option.outputs, n.hidden, 0, 0)
        apply(n, head, n.sums)
        rectify(n.sums, head.outputs, n.hidden, 0, 0)
        n.rows[k].logit = dot(n.weights, score.start, n.hidden, score.inputs)
    n.passes += 1


def favourite(n: Networks, options: int) -> int:
    """The place of the highest logit among these options, or -1 if none was described."""
    found = -1
    for k in range(n.count):
        if options >> n.rows[k].option & 1 and (found < 0 or n.rows[k].logit > n.rows[found].logit):
            found = k
    return found
