"""live.js: the page's Nostr and curve libraries in one file, with the list of relays."""

import json
import re
import tempfile
from pathlib import Path

from tooling import ASSETS
from tooling.esbuild import esbuild, recipe
from tooling.files import cached, fingerprint

SOURCE = ASSETS / "js/live.js"


def script(relays: tuple[str, ...]) -> bytes:
    return _bundle()["code"].encode() + f"export const relays = {json.dumps(relays)};\n".encode()


def packages() -> list[str]:
    """Those that are in the bundle."""
    return sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", _bundle()["inputs"])))


def _bundle() -> dict[str, str]:
    inputs = {path.name: path.read_bytes() for path in (SOURCE, Path(__file__))} | recipe()
    return dict(json.loads(cached(f"live-{fingerprint(inputs)}", _run_esbuild)))


def _run_esbuild() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        code, facts = Path(folder, "live.js"), Path(folder, "facts.json")
        esbuild(SOURCE, "--bundle", "--format=esm", f"--outfile={code}", f"--metafile={facts}")
        (output,) = json.loads(facts.read_bytes())["outputs"].values()
        made = {"code": code.read_text(encoding="utf-8"), "inputs": "\n".join(output["inputs"])}
        return json.dumps(made).encode()
