"""Bundling and minifying JavaScript."""

import json
import tempfile
from pathlib import Path

from tooling import ASSETS, NODE_MODULES, ROOT, Files, environment, run
from tooling.files import cached, fingerprint, read_tree

# The oldest browsers that package.json lists.
_TARGETS = "safari16.4,chrome112,firefox114"


def esbuild(*arguments: str | Path) -> None:
    run(
        environment.node_program("node"),
        NODE_MODULES / "esbuild-wasm/bin/esbuild",
        *("--minify", f"--target={_TARGETS}", "--legal-comments=none", "--log-level=warning"),
        *arguments,
    )


def recipe() -> Files:
    """What esbuild's output depends on, apart from its input."""
    return {path.name: path.read_bytes() for path in (Path(__file__), ROOT / "package-lock.json")}


def minified_scripts() -> dict[str, str]:
    """Each file under assets/js, by its path there. The first screen waits for most of them."""
    sources = read_tree(ASSETS / "js")

    def minify() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            esbuild(*(ASSETS / "js" / path for path in sources), f"--outdir={folder}")
            made = {path: code.decode() for path, code in read_tree(Path(folder)).items()}
            return json.dumps(made).encode()

    return dict(json.loads(cached(f"scripts-{fingerprint(sources | recipe())}", minify)))
