"""licenses.txt: the notices that must travel with the works that the site carries."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from spades.ui.features.guide import LICENSES_FILE
from tooling import ASSETS, NODE_MODULES, Files, bundle, fonts, live_script


def licenses() -> Files:
    parts = (f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in _notices())
    return {LICENSES_FILE: "\n\n".join(parts).encode()}


def _notices() -> Iterator[tuple[str, str]]:
    """From the packages themselves, and from assets/licenses for those that come without."""
    for family in fonts.FONTS:
        yield family.capitalize(), _text(NODE_MODULES / "@fontsource" / family / "LICENSE")
    for library in bundle.LIBRARIES:
        files = distribution(library).files or ()
        yield library, next(f.read_text("utf-8") for f in files if f.name.startswith("LICENSE"))
    for package in ("@pyscript/core", *inside_pyscript(), *live_script.packages()):
        for path in (NODE_MODULES / package).glob("LICENSE*"):
            yield package, _text(path)
    for path in sorted((ASSETS / "licenses").glob("*.txt")):
        name, _, text = _text(path).partition("\n")
        yield name, text


def inside_pyscript() -> list[str]:
    """The packages that PyScript's source map says were bundled into it."""
    (source_map,) = (NODE_MODULES / "@pyscript/core/dist").glob("core-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    return sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", sources)))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
