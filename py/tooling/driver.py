"""The one way in which tests and benchmarks open the game, wait for it and play it."""

import json
import os
from pathlib import Path
from typing import Any

from playwright.sync_api import Error, Page

from tooling.host import BLANK, Site

# Long enough for a busy machine. Only a failure ever waits it out.
PATIENCE_MS = 1000 * float(os.environ.get("SPADES_PATIENCE", "150"))
_SOURCE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def expression(method: str, *arguments: object) -> str:
    """JavaScript that calls a method of driver.js, for a browser that Playwright doesn't drive."""
    return f"(\n{_SOURCE}\n)({PATIENCE_MS}).{method}(...{json.dumps(arguments)})"


def fill_storage(page: Page, site: Site, entries: dict[str, str], *, clear: bool = True) -> None:
    """Take the page to the site's origin, but not to the game, and write to localStorage."""
    if page.url != site.origin + BLANK:
        page.goto(site.origin + BLANK)
    fill = """([entries, clear]) => {
        if (clear) localStorage.clear();
        Object.assign(localStorage, entries);
    }"""
    page.evaluate(fill, [entries, clear])


def wait_for(page: Page, *attributes: str) -> None:
    """Wait until <html> has them all. Each is a name, or `name="value"`."""
    _across_reloads(page, expression("marked", *attributes))


def wait_until_started(page: Page, attribute: str = "data-ready") -> None:
    """As `wait_for`, but fails at once with the loader's words if the game can't start."""
    outcome = _across_reloads(page, expression("started", attribute))
    if outcome != "started":
        raise AssertionError(outcome)


def reload(page: Page) -> None:
    page.reload(wait_until="commit")
    wait_until_started(page)


def settled(page: Page) -> str:
    """Wait until the game needs the player, and return its phase."""
    return str(page.evaluate(expression("settled")))


def drawn(page: Page) -> None:
    """Wait until a change is wholly drawn, with whatever features add a frame later."""
    page.evaluate(expression("drawn"))


def play_until(page: Page, phase: str, times: int = 1) -> int:
    """Play until the phase has come so many times. Returns how many controls were pressed."""
    return int(page.evaluate(expression("playUntil", phase, times)))


def run_python(page: Page, source: str) -> Any:
    """Run code in the page's own Python, and return the value of its last line."""
    return page.evaluate(expression("runPython", source))


def _across_reloads(page: Page, script: str) -> Any:
    while True:
        try:
            return page.evaluate(script)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
