"""Takes the measures and prints them as a Markdown table."""

import os
import tempfile
from collections.abc import Callable

from playwright.sync_api import sync_playwright

from tooling import BuildError, browsers
from tooling.bench import (
    blunder_rates,
    endurance,
    kernel,
    launch,
    live,
    rating,
    response,
    review,
    reviewer,
    warn_me,
    weight,
    with_people,
)
from tooling.bench.rig import Rig, Row
from tooling.host import Host
from tooling.site import assemble

MEASURES: dict[str, Callable[[Rig], list[Row]]] = {
    "launch": launch.measure,
    "weight": weight.measure,
    "taps": response.taps,
    "tasks": response.long_tasks,
    "moves": response.moves,
    "kernel": kernel.measure,
    "rest": response.rest,
    "saving": endurance.saving,
    "review": review.measure,
    "live": live.measure,
    # These take minutes each, so they come last.
    "memory": endurance.memory,
    "reviewer": reviewer.measure,
    "rating": rating.measure,
    "blunders": blunder_rates.measure,
    "people": with_people.measure,
    "warnings": warn_me.measure,
}


def measure(only: list[str]) -> int:
    """Return 1 if a target is missed."""
    if unknown := set(only) - MEASURES.keys():
        raise BuildError(f"No measure is called {min(unknown)}. Choose from {', '.join(MEASURES)}.")
    is_all_met = True
    with Host() as host, sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        # On disk, as a player's profile is: a private one has no cache of compiled code.
        profile = playwright.chromium.launch_persistent_context(
            folder, viewport={"width": 390, "height": 844}, has_touch=True, **browsers.chromium()
        )
        profile.set_default_timeout(120_000)
        rig = Rig(profile, host, host.publish(assemble()[1]))
        with rig.game():
            print(f"\n{_conditions(rig)}\n\n| measure | result | target | met |\n{'| --- ' * 4}|")
        for name in only or MEASURES:
            for row in MEASURES[name](rig):
                is_all_met &= row.is_met
                print(f"| {' | '.join(row[:3])} | {'yes' if row.is_met else 'NO'} |", flush=True)
        profile.close()
    return 0 if is_all_met else 1


def _conditions(rig: Rig) -> str:
    devtools = rig.profile.new_cdp_session(rig.profile.pages[0])
    load = f", load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    return f"{devtools.send('Browser.getVersion')['product']}, {os.cpu_count()} cores{load}"
