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


def scripts(folder: str, names: tuple[str, ...], *options: str) -> Files:
    """What esbuild makes of these scripts, from a folder under assets."""

    def make() -> bytes:
        with tempfile.TemporaryDirectory() as out:
            entries = (ASSETS / folder / f"{name}.js" for name in names)
            esbuild(*entries, *options, f"--outdir={out}")
            made = {path: code.decode() for path, code in read_tree(Path(out)).items()}
            return json.dumps(made).encode()

    inputs = read_tree(ASSETS / folder) | recipe() | {"job": repr((names, options)).encode()}
    made = json.loads(cached(f"scripts-{fingerprint(inputs)}", make))
    return {path: code.encode() for path, code in made.items()}
