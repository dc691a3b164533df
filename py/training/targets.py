"""Turns a round's results into the critic's targets and the policies' gradients."""

import numpy as np

from training.jit import Array, compiled
from training.networks import FORECASTS
from training.selfplay import TRICK_SCALE, Trace


@compiled
def look_back(trace: Trace, results: Array, reach: float, correction: float) -> Array:
    """Returns the critic's targets, and corrects the value of each option that was played.

    These are λ-returns (λ is `reach`) with the luck of every later draw taken out: a later
    decision counts as the average of its list, plus the error in the option that was drawn.
    """
    targets = np.empty((trace.length[0], FORECASTS), np.float32)
    for at in range(trace.length[0] - 1, -1, -1):
        if trace.first[at] == trace.first[at + 1]:
            continue
        result, mover, taken = results[trace.table[at]], trace.seat[at], trace.taken[at]
        surprise = result[mover] - trace.forecast[at, mover]
        trace.values[taken] += trace.trust[at] * correction * surprise / trace.weights[taken]
        for j in range(FORECASTS):
            seat = (mover + j) % 4
            k = j // 4 * 4 + seat
            targets[at, j] = result[k] - (TRICK_SCALE * trace.won[at, seat] if j // 4 == 1 else 0)
            result[k] = trace.expected[at, k] + reach * (result[k] - trace.forecast[at, k])
    return targets


@compiled
def listed_options(first: Array, picked: Array) -> tuple[Array, Array]:
    """The picked decisions' options, and for each the place of its decision in `picked`."""
    count = 0
    for at in picked:
        count += first[at + 1] - first[at]
    options, owners = np.empty(count, np.int64), np.empty(count, np.int64)
    count = 0
    for owner in range(len(picked)):
        for slot in range(first[picked[owner]], first[picked[owner] + 1]):
            options[count], owners[count] = slot, owner
            count += 1
    return options, owners


@compiled
def policy_slope(trace: Trace, picked: Array, logits: Array, temperature: float) -> Array:
    """The gradient of minus (expected value + temperature * entropy) over each list."""
    slope = np.empty(len(logits), np.float32)
    start = 0
    for at in picked:
        shift = trace.first[at] - start
        end = trace.first[at + 1] - shift
        drift = logits[start] - trace.logits[start + shift]
        total = mean = 0.0
        for k in range(start, end):
            moved = min(max(logits[k] - trace.logits[k + shift] - drift, -2), 2)
            slope[k] = trace.weights[k + shift] * np.exp(moved)
            total += slope[k]
            mean += slope[k] * (trace.values[k + shift] - temperature * logits[k])
        for k in range(start, end):
            slope[k] *= (mean / total - trace.values[k + shift] + temperature * logits[k]) / total
        start = end
    return slope
