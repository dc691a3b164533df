"""Bytecode belongs to one Python version, so Pyodide itself compiles it, under Node."""

import base64
import json
import subprocess
from pathlib import Path

from tooling import CACHE, NODE_MODULES, BuildError, Files, environment
from tooling.files import sha256, write

SCRIPT = Path(__file__).with_name("compile.mjs")


def compiler_id() -> str:
    return sha256(SCRIPT.read_bytes() + (NODE_MODULES / "pyodide/package.json").read_bytes())[:12]


def compiled(sources: Files) -> Files:
    """A .pyc for each .py. Only files that have changed are compiled again."""
    folder = CACHE / f"bytecode-{compiler_id()}"
    folder.mkdir(parents=True, exist_ok=True)
    kept = {path: folder / sha256(path.encode() + data) for path, data in sources.items()}
    changed = {path: sources[path].decode() for path in sources if not kept[path].exists()}
    if changed:
        command = [environment.node_program("node"), str(SCRIPT), str(folder / "snapshot")]
        done = subprocess.run(
            command, input=json.dumps(changed).encode(), capture_output=True, check=False
        )
        if done.returncode:
            raise BuildError(f"The page's Python does not compile.\n{done.stderr.decode()}")
        for path, bytecode in json.loads(done.stdout).items():
            write(kept[path], base64.b64decode(bytecode))
    return {f"{path}c": kept[path].read_bytes() for path in sources}
