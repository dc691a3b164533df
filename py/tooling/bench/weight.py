"""How much a first visit downloads, gzipped as a host would send it."""

import gzip
from collections.abc import Iterable

from tooling.bench.rig import Rig, Row

NO_LOADER = "delete globalThis.WebAssembly"


def measure(rig: Rig) -> list[Row]:
    files = rig.site.files

    def kilobytes(paths: Iterable[str]) -> float:
        return sum(len(gzip.compress(files[path], 6)) for path in paths) / 1000

    # A copy that the browser has never seen. With the loader stopped short of the runtime,
    # whatever is requested belongs to the first screen.
    unseen = rig.host.publish(files, "/unseen/")
    with rig.profile.new_page() as page:
        page.add_init_script(NO_LOADER)
        page.goto(unseen.url, wait_until="networkidle")
    first = kilobytes({path for path in unseen.requested if not path.startswith("icons/")})
    runtime = {path for path in files if path.startswith("vendor/")}
    ours = kilobytes(files.keys() - runtime)
    return [
        Row("first visit, first screen", f"{first:.0f} KB", "under 150 KB", first < 150),
        Row(
            "first visit, beyond the vendored runtime",
            f"{ours:.0f} KB, and {kilobytes(runtime):.0f} KB of runtime",
            "at most 1,900 KB",
            ours <= 1900,
        ),
    ]
