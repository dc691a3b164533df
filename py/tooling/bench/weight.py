"""How much a first visit downloads, and how long it takes on a slow link beside a bare page."""

from statistics import median
from typing import NamedTuple

from tooling import Files
from tooling.bench.launch import bare_site
from tooling.bench.rig import Rig, Row
from tooling.driver import wait_for
from tooling.host import Host
from tooling.slow_link import SlowLink, gzipped

ROUNDS = 3
BITS_A_SECOND = 10_000_000
NO_LOADER = "delete globalThis.WebAssembly"
_READY = "(mark) => [performance.timeOrigin, performance.getEntriesByName(mark)[0].startTime]"


class Visit(NamedTuple):
    seconds: float
    bytes_before: int  # of every response that began before the page was ready
    bytes_in_all: int


def measure(rig: Rig) -> list[Row]:
    files, bare_files = rig.site.files, bare_site()
    for body in (*files.values(), *bare_files.values()):
        gzipped(body)  # now, so that no visit waits for it
    rounds = [
        (
            _visit(rig, bare_files, "first line", "data-ready"),
            _visit(rig, files, "spades:ready", "data-offline-ready"),
        )
        for _ in range(ROUNDS)
    ]
    bare = median(visit.seconds for visit, _ in rounds)
    ours = median(visit.seconds for _, visit in rounds)
    before = max(visit.bytes_before for _, visit in rounds) / 1e6
    in_all = max(visit.bytes_in_all for _, visit in rounds) / 1e6
    first = _first_screen(rig) / 1e3
    return [
        Row("first visit, first screen", f"{first:.0f} KB", "under 150 KB", first < 150),
        Row(
            "first visit, before it takes input",
            f"{before:.2f} MB",
            "at most 5.9 MB",
            before <= 5.9,
        ),
        Row("first visit, in all", f"{in_all:.2f} MB", "at most 7.5 MB", in_all <= 7.5),
        Row(
            "first visit at 10 Mbit/s, until it takes input",
            f"{ours:.1f} s against {bare:.1f} s: {ours / bare:.2f} ×",
            "at most 0.75 × a bare page's first line",
            ours <= 0.75 * bare,
        ),
    ]


def _visit(rig: Rig, files: Files, mark: str, last_attribute: str) -> Visit:
    """A new host is a new origin, of which the browser has kept nothing."""
    with Host() as host, rig.profile.new_page() as page:
        site = host.publish(files)
        site.link = link = SlowLink(BITS_A_SECOND)
        page.goto(site.url, wait_until="commit")
        wait_for(page, last_attribute)
        began, took = (ms / 1000 for ms in page.evaluate(_READY, mark))
    before = sum(size for when, size in link.sent if when < began + took)
    return Visit(took, before, sum(size for _, size in link.sent))


def _first_screen(rig: Rig) -> int:
    """With the loader stopped short of the runtime, whatever is requested belongs to it."""
    with Host() as host, rig.profile.new_page() as page:
        unseen = host.publish(rig.site.files)
        page.add_init_script(NO_LOADER)
        page.goto(unseen.url, wait_until="networkidle")
    paths = {path for path in unseen.requested if not path.startswith("icons/")}
    return sum(len(gzipped(unseen.files[path])) for path in paths)
