"""live.js: the page's Nostr and curve libraries in one file, with the list of relays."""

import json
import re
import tempfile
from pathlib import Path

from tooling import ASSETS, NODE_MODULES, ROOT, environment, run
from tooling.files import cached, sha256

SOURCE = ASSETS / "js/live.js"
# The oldest browsers that package.json lists.
_TARGETS = "safari16.4,chrome112,firefox114"


def script(relays: tuple[str, ...]) -> bytes:
    return _bundle()["code"].encode() + f"export const relays = {json.dumps(relays)};\n".encode()


def packages() -> list[str]:
    """Those that are in the bundle."""
    return sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", _bundle()["inputs"])))


def _bundle() -> dict[str, str]:
    inputs = b"".join(p.read_bytes() for p in (SOURCE, Path(__file__), ROOT / "package-lock.json"))
    return dict(json.loads(cached(f"live-{sha256(inputs)[:12]}", _run_esbuild)))


def _run_esbuild() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        code, facts = Path(folder, "live.js"), Path(folder, "facts.json")
        run(
            environment.node_program("node"),
            NODE_MODULES / "esbuild-wasm/bin/esbuild",
            SOURCE,
            *("--bundle", "--minify", "--format=esm", f"--target={_TARGETS}"),
            *("--legal-comments=none", "--log-level=warning"),
            *(f"--outfile={code}", f"--metafile={facts}"),
        )
        (output,) = json.loads(facts.read_bytes())["outputs"].values()
        made = {"code": code.read_text(encoding="utf-8"), "inputs": "\n".join(output["inputs"])}
        return json.dumps(made).encode()
