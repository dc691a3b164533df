"""Made-up figures that are the same on every visit, and their formats."""

from zlib import crc32


def vary(base: float, spread: float, *seed: object) -> int:
    """`base`, changed by up to the fraction `spread`. The same seed gives the same result."""
    # Squaring breaks up the checksum's linearity, which would show as repeats along a row.
    noise = crc32(repr(seed).encode()) ** 2 % 2003 / 1001 - 1
    return round(base * (1 + spread * noise))


def accounting(amount: int) -> str:
    return f"({-amount:,})" if amount < 0 else f"{amount:,}"


def change(now: float, before: float) -> str:
    return f"{now / before - 1:+.1%}".replace("-", "−")


def tone(good: bool) -> str:
    return "office-good" if good else "office-bad"
