"""What every measure starts from: the hosted game, in a browser that has visited it once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from spades.app.storage.store import wrap
from tooling.driver import fill_storage, wait_until_started
from tooling.host import Host, Site


class Row(NamedTuple):
    measure: str
    result: str
    target: str
    is_met: bool


class Rig(NamedTuple):
    profile: BrowserContext
    host: Host
    site: Site

    @contextmanager
    def game(self, query: str = "", script: str = "", **saved: object) -> Iterator[Page]:
        """The game, ready for input, with nothing in storage but `saved`."""
        with self.profile.new_page() as page:
            entries = {self.site.key(name): wrap(data) for name, data in saved.items()}
            fill_storage(page, self.site, entries)
            page.add_init_script(script)
            page.goto(self.site.url + query)
            wait_until_started(page, "data-offline-ready")
            yield page
            page.goto("about:blank")


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
