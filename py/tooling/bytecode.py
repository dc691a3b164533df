"""Bytecode belongs to one Python version, so Pyodide itself compiles it, under Node."""

import base64
import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tooling import CACHE, NODE_MODULES, BuildError, Files, environment
from tooling.files import sha256, write

SCRIPT = Path(__file__).with_name("compile.mjs")


def compiler_id() -> str:
    return sha256(SCRIPT.read_bytes() + (NODE_MODULES / "pyodide/package.json").read_bytes())[:12]


def compiled(sources: Files) -> Files:
    """A .pyc for each .py."""
    return {f"{path}c": data for path, data in _converted("compile", sources).items()}


def stripped(sources: Files) -> Files:
    """Source with no comments or docstrings, which is half the size of bytecode."""
    return _converted("strip", sources)


def _converted(job: str, sources: Files) -> Files:
    """Only files that have changed are converted again."""
    folder = CACHE / f"{job}-{compiler_id()}"
    kept = {path: folder / sha256(path.encode() + data) for path, data in sources.items()}
    changed = {path: sources[path].decode() for path in sources if not kept[path].exists()}
    if changed:
        for path, data in _run(job, changed, "does not compile").items():
            write(kept[path], base64.b64decode(data))
    return {path: kept[path].read_bytes() for path in sources}


def loaded_by(imports: Sequence[Sequence[str]]) -> dict[str, bool]:
    """The standard library's files that Pyodide has loaded once it has made these imports.

    Each import is a module and a name in it. A file maps to whether Python has it built in.
    """
    return _run("trace", imports, "imports what Pyodide lacks")


def _run(job: str, given: object, fault: str) -> dict[str, Any]:
    snapshot = CACHE / f"pyodide-{compiler_id()}"
    snapshot.parent.mkdir(parents=True, exist_ok=True)
    command = [environment.node_program("node"), str(SCRIPT), str(snapshot), job]
    text = json.dumps(given).encode()
    done = subprocess.run(command, input=text, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(f"The page's Python {fault}.\n{done.stderr.decode()}")
    return dict(json.loads(done.stdout))
