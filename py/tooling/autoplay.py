"""Play the game in a page, quickly and without thought."""

from pathlib import Path

from playwright.sync_api import Page

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def play_until(page: Page, phase: str, times: int = 1) -> int:
    """Return how many controls were pressed."""
    return int(page.evaluate(SCRIPT, [phase, times]))
