"""Random numbers and softmax, made of arithmetic that gives the same bits on every device."""

from spades.kernel.network import LOGIT_ONE

WORD = (1 << 32) - 1
STRIDE = 0x9E3779B9  # from one draw's counter to the next


def uniform(counter: int) -> float:
    """A hash of the counter, strictly between 0 and 1."""
    mixed = counter & WORD
    mixed = (mixed ^ mixed >> 16) * 0x21F0AAAD & WORD
    mixed = (mixed ^ mixed >> 15) * 0x735A2D97 & WORD
    return ((mixed ^ mixed >> 15) + 0.5) / (WORD + 1)


def odds_against_favourite(gap: int, temperature: float) -> float:
    """About `exp(-gap / temperature)`, for a logit so far below the highest."""
    odds = 1 / (1 + gap / (64 * LOGIT_ONE * temperature))
    for _ in range(6):
        odds *= odds
    return odds
