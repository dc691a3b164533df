"""Drive the game from inside its page, for tests and benchmarks."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Page

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def play_until(page: Page, phase: str, times: int = 1) -> int:
    """Return how many controls were pressed."""
    return int(page.evaluate(SCRIPT, [phase, times]))


def run_python(page: Page, source: str) -> Any:
    """Run code in the page's own Python, and return the value of its last line."""
    script = """async (source) => {
        const { starting } = await import(document.querySelector("script[type=module]").src);
        return (await starting).runPython(source);
    }"""
    return page.evaluate(script, source)
