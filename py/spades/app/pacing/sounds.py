"""Every sound, as the voices that make it up. Times are in seconds, and levels are out of 1."""

from typing import Literal, NamedTuple


class Voice(NamedTuple):
    """A wave or a hiss through a filter, which swells to its level and dies away."""

    wave: Literal["noise", "sine", "sawtooth"]
    hertz: float  # a wave's pitch, or the middle of a hiss
    level: float
    length: float
    start: float = 0
    attack: float = 0.003
    hold: float = 0  # at full level, after the attack


Sound = tuple[Voice, ...]


def _riffle(start: float, cards: int) -> Sound:
    """Cards falling off the thumbs, left and right by turns, and faster as they run out."""
    return tuple(
        Voice("noise", 2300 + 900 * (n % 2), 0.17, 0.05, start + 0.03 * n - 0.0004 * n * n)
        for n in range(cards)
    )


def _trumpet(hertz: float, start: float, length: float, level: float = 0.05) -> Voice:
    return Voice("sawtooth", hertz, level, length, start, attack=0.025, hold=length * 0.45)


_G4, _C5, _E5, _G5 = 392.0, 523.25, 659.26, 783.99

CARD: Sound = (Voice("noise", 1900, 0.26, 0.08), Voice("sine", 170, 0.07, 0.07))
TRICK: Sound = (
    Voice("noise", 1100, 0.13, 0.26, attack=0.09),
    Voice("noise", 2100, 0.14, 0.05, start=0.2),
    Voice("sine", 140, 0.06, 0.09, start=0.2),
)
SHUFFLE: Sound = (*_riffle(0, 20), Voice("noise", 1400, 0.12, 0.24, start=0.46, attack=0.08))
FANFARE: Sound = (
    _trumpet(_G4, 0, 0.16),
    _trumpet(_C5, 0.14, 0.16),
    _trumpet(_E5, 0.28, 0.16),
    _trumpet(_G5, 0.42, 0.34),
    _trumpet(_E5, 0.72, 0.16),
    _trumpet(_G5, 0.86, 0.9),
    _trumpet(_E5, 0.86, 0.9, level=0.03),
    _trumpet(_C5, 0.86, 0.9, level=0.03),
)
