"""How soon a later launch shows the saved hand and takes input, beside a bare PyScript page."""

import json
from statistics import median

from tooling import NODE_MODULES, Files
from tooling.bench.rig import Rig, Row
from tooling.driver import play_until, wait_for
from tooling.files import read_tree

ROUNDS = 5
BARE_PAGE = """<!doctype html><title>Bare</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{config}'>
import js; js.performance.mark("first line")
js.document.documentElement.toggleAttribute("data-ready", True)
</script>"""
TIMES = "Object.fromEntries(performance.getEntries().map((e) => [e.name, e.startTime]))"


def bare_site() -> Files:
    config = json.dumps({"interpreter": "./pyodide/pyodide.mjs"})
    page = {"index.html": BARE_PAGE.format(config=config).encode()}
    pyscript = read_tree(NODE_MODULES / "@pyscript/core/dist", "pyscript/")
    return page | pyscript | read_tree(NODE_MODULES / "pyodide", "pyodide/")


def _launch(rig: Rig, url: str) -> dict[str, float]:
    with rig.profile.new_page() as page:
        page.goto(url, wait_until="commit")
        wait_for(page, "data-ready")
        return dict(page.evaluate(TIMES))


def measure(rig: Rig) -> list[Row]:
    bare_url = rig.host.publish(bare_site(), "/bare/").url
    with rig.game("?speed=off") as page:
        # Well into a match, so that there is a record to read back.
        play_until(page, "summary", times=2)
        play_until(page, "play", times=4)
    # The first round only fills the browser's caches.
    rounds = [(_launch(rig, bare_url), _launch(rig, rig.site.url)) for _ in range(ROUNDS + 1)][1:]
    bare = median(times["first line"] for times, _ in rounds)
    ours = [times for _, times in rounds]
    ready = median(times["spades:ready"] for times in ours)
    shown = [max(times["first-contentful-paint"], times["spades:still"]) for times in ours]
    started = [times["spades:python"] for times in ours]
    return [
        Row(
            "later launch, until the saved hand takes input",
            f"{ready:.0f} ms against {bare:.0f} ms: {ready / bare:.2f} ×",
            "at most 0.33 × a bare page's first line",
            ready <= 0.33 * bare,
        ),
        Row(
            "later launch, until the saved table is visible",
            f"{median(shown):.0f} ms; Python starts at {median(started):.0f} ms",
            "before Python starts",
            all(paint < start for paint, start in zip(shown, started, strict=True)),
        ),
    ]
