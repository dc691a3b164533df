"""Assemble the static site.

Code and styles carry the version in their paths, so that no cache on the way can pair one
version's page with another's code.
"""

import json
import re
from pathlib import Path
from typing import Any

from tooling import (
    ASSETS,
    ROOT,
    Files,
    bundle,
    environment,
    guide,
    live_script,
    loader,
    page,
    stdlib,
    vendor,
)
from tooling.files import fingerprint, mirror, read_tree, sha256
from tooling.fonts import fonts
from tooling.icons import icons
from tooling.licenses import licenses


def build(folder: Path, relays: tuple[str, ...]) -> str:
    """Bring a folder up to date, and return the site's version."""
    version, files = assemble(relays=relays)
    mirror(files, folder)
    return version


def assemble(note: str = "", relays: tuple[str, ...] = ()) -> tuple[str, Files]:
    """The site and its version. Another `note` gives the same game as another version.

    It lists no relay unless it is given some, so that no test can reach a public one.
    """
    environment.install_node_modules()
    runtime = vendor.pyodide() | vendor.pyscript()
    fixed = runtime | fonts() | icons() | _art()
    fixed |= guide.pages() | licenses()
    fixed["puzzles.txt"] = (ASSETS / "puzzles.txt").read_bytes()
    fixed["manifest.webmanifest"] = (ROOT / "manifest.webmanifest").read_bytes()
    wheel_name, wheel = bundle.worker_wheel()
    css, sheets_css = _stylesheets()
    code = loader.page_scripts() | loader.worker_scripts()
    code |= {"code.xz": bundle.page_archive(), "sheets.css": sheets_css, wheel_name: wheel}
    code["live.js"] = live_script.script(relays)

    rest = {"css": css, "index": page.index("", "", "", relays), "worker": _service_worker({})}
    version = fingerprint(fixed | code | rest | {"note": note.encode()})
    app, styles = f"app-{version}/", f"styles-{version}.css"

    site = fixed | {app + name: data for name, data in code.items()} | {styles: css}
    pyodide = vendor.pyodide_folder()
    library, later = pyodide + stdlib.START_UP, pyodide + stdlib.LATER
    others = {library, later, *vendor.pyscript()}
    interpreter = [path for path in runtime if path not in others and ".whl" not in path]
    # Python sets to work on each wave while the next one downloads.
    waves = (interpreter, [library], [f"{app}code.xz"], [f"{app}sheets.css", *vendor.pyscript()])
    facts = {
        "version": version,
        "pyodide": pyodide,
        "pyscript": vendor.pyscript_folder(),
        "stdlib": library,
        "code": f"{app}code.xz",
        "sheets": f"{app}sheets.css",
        "wheel": app + wheel_name,
        "waves": [_listing({path: site[path] for path in wave}) for wave in waves],
        "later": _listing({later: site[later]}),
    }
    site[f"{app}build.js"] = f"export default {json.dumps(facts)};\n".encode()
    site["index.html"] = page.index(version, app, styles, relays)
    site["service-worker.js"] = _service_worker({"version": version, "files": _listing(site)})
    # Without this, GitHub Pages drops files whose names begin with an underscore.
    site[".nojekyll"] = b""
    return version, site


def _art() -> Files:
    return read_tree(ASSETS / "art", "art/") | read_tree(ASSETS / "courts", "courts/")


def _stylesheets() -> tuple[bytes, bytes]:
    """What the first screen waits for, and what only sheets need. Neither has comments."""
    files = read_tree(ASSETS / "css")
    later = {path for path in files if path.startswith("sheets/")}

    def joined(paths: set[str]) -> bytes:
        css = b"\n".join(files[path] for path in sorted(paths) if path.endswith(".css"))
        return re.sub(rb"(?s)/\*.*?\*/\s*", b"", css)

    return joined(files.keys() - later), joined(later)


def _listing(files: Files) -> dict[str, dict[str, Any]]:
    return {path: {"sha256": sha256(data), "size": len(data)} for path, data in files.items()}


def _service_worker(build: dict[str, Any]) -> bytes:
    """One classic script, since older Firefox has no modules in service workers."""
    store = (ASSETS / "js/loader/file-store.js").read_text(encoding="utf-8")
    worker = (ROOT / "service-worker.js").read_text(encoding="utf-8")
    parts = (f"const BUILD = {json.dumps(build)};\n", re.sub(r"(?m)^export ", "", store), worker)
    return "\n".join(parts).encode()
