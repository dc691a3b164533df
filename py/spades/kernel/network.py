"""The policy networks on flat arrays, in integers so that every device makes the same move.

`spades.bots.expert.network` gives the same logits by a method that suits the interpreter.
"""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.features import STATE_WIDTH, SUIT_WIDTH, TABLE_WIDTH, state_inputs
from spades.kernel.masks import bottom
from spades.kernel.options import OPTION_WIDTH, option_inputs
from spades.kernel.primitives import LANES, WEIGHT_BITS, multiply, rectify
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
class Networks:
    """The weights, and room for one decision."""

    stored: list[int] = zeros(2 * MOST_WEIGHTS, "B")
    weights: list[int] = zeros(MOST_WEIGHTS, "h")
    layers: list[FlatLayer] = records(4 * LAYERS, FlatLayer)

    state: list[int] = zeros(STATE_WIDTH, "h")
    hidden: list[int] = zeros(STATE_WIDTH, "h")
    sums: list[int] = zeros(MOST_OUTPUTS, "i")
    shared: list[int] = zeros(MOST_OUTPUTS, "i")
    rows: list[OptionRow] = records(MOST_OPTIONS, OptionRow)
    count: int = 0  # of those rows
    passes: int = 0  # through a policy, ever: the measure of work


def unpack(n: Networks) -> None:
    """Lays out the stored bytes, which are the models' files decompressed, one after the other."""
    at = start = 0
    for number in range(4 * LAYERS):
        rows = n.stored[at] + 256 * n.stored[at + 1]
        columns = n.stored[at + 2] + 256 * n.stored[at + 3]
        layer, size = n.layers[number], rows * columns
        layer.start, layer.inputs, layer.outputs = start, rows - 1, columns + -columns % LANES
        start += layer.inputs * layer.outputs
        assert start <= MOST_WEIGHTS and layer.outputs <= MOST_OUTPUTS
        for row in range(rows):
            for column in range(columns):
                low = at + 4 + row * columns + column
                weight = n.stored[low] + 256 * n.stored[low + size] - WEIGHT_ZERO
                if row == layer.inputs:
                    layer.bias[column] = weight * ACTIVATION_ONE
                else:
                    pair = layer.start + (row - row % 2) * layer.outputs
                    n.weights[pair + 2 * column + row % 2] = weight
        at += 4 + 2 * size


def describe(n: Networks, p: PublicState, hand: int, passed: int, options: int) -> None:
    for k in range(STATE_WIDTH):
        n.state[k] = 0
    state_inputs(p, hand, passed, n.state)
    n.count = 0
    while options:
        row = n.rows[n.count]
        row.option = bottom(options)
        for k in range(OPTION_WIDTH):
            row.inputs[k] = 0
        option_inputs(p, hand, passed, row.option, row.inputs)
        options &= options - 1
        n.count += 1


def apply(
    n: Networks, layer: FlatLayer, row: list[int], at: int, scale: int, base: list[int]
) -> None:
    multiply(n.weights, layer.start, layer.inputs, layer.outputs, row, at, scale, base, n.sums)


def read_state(n: Networks, first: int) -> None:
    """Leaves in `shared` what the position adds to each option's first layer."""
    trump, side, trunk = n.layers[first + TRUMP], n.layers[first + SIDE], n.layers[first + TRUNK]
    apply(n, trump, n.state, 0, FROM_ROW, trump.bias)
    rectify(n.sums, trump.outputs, n.hidden, 0, 0)
    for suit in range(1, 4):
        apply(n, side, n.state, suit * SUIT_WIDTH, FROM_ROW, side.bias)
        rectify(n.sums, side.outputs, n.hidden, trump.outputs, min(suit - 1, 1))
    suits, width = trump.outputs + side.outputs, trunk.outputs
    multiply(n.weights, trunk.start, suits, width, n.hidden, 0, 1, trunk.bias, n.sums)
    table, at = trunk.start + suits * width, 4 * SUIT_WIDTH
    multiply(n.weights, table, TABLE_WIDTH, width, n.state, at, FROM_ROW, n.sums, n.sums)
    rectify(n.sums, width, n.hidden, 0, 0)
    state, option = n.layers[first + STATE], n.layers[first + OPTION]
    apply(n, state, n.hidden, 0, 1, state.bias)
    for k in range(MOST_OUTPUTS):
        n.shared[k] = n.sums[k] + option.bias[k]


def score_options(n: Networks, model: int, phase: int) -> None:
    """Gives each described option its logit. The mimic knows only bids and cards."""
    first = LAYERS * (2 * model * (phase >= ASK_BID and phase != ASK_PASS) + (phase >= ASK_PASS))
    read_state(n, first)
    option, head, score = n.layers[first + OPTION], n.layers[first + HEAD], n.layers[first + SCORE]
    for k in range(n.count):
        apply(n, option, n.rows[k].inputs, 0, FROM_ROW, n.shared)
        rectify(n.sums, option.outputs, n.hidden, 0, 0)
        apply(n, head, n.hidden, 0, 1, head.bias)
        rectify(n.sums, head.outputs, n.hidden, 0, 0)
        apply(n, score, n.hidden, 0, 1, score.bias)
        n.rows[k].logit = n.sums[0] - score.bias[0]
    n.passes += 1


def favourite(n: Networks, options: int) -> int:
    """The place of the highest logit among these options, or -1 if none was described."""
    found = -1
    for k in range(n.count):
        if options >> n.rows[k].option & 1 and (found < 0 or n.rows[k].logit > n.rows[found].logit):
            found = k
    return found
