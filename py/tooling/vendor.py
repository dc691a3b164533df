"""Other people's work that the site serves: Pyodide, PyScript and micropip."""

import json
import sys
import tempfile
from pathlib import Path

from tooling import NODE_MODULES, BuildError, Files, bundle, run, stdlib
from tooling.files import cached, sha256

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript's other chunks belong to plugins that the page turns off: editor, terminal and so on.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")


def version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])


def pyodide_folder() -> str:
    return f"vendor/pyodide-{version('pyodide')}/"


def pyscript_folder() -> str:
    return f"vendor/pyscript-{version('@pyscript/core')}/"


def pyodide() -> Files:
    source = NODE_MODULES / "pyodide"
    files = {name: (source / name).read_bytes() for name in PYODIDE_FILES}
    files["pyodide.asm.mjs"] = _compiled_on_arrival(files["pyodide.asm.mjs"])
    files |= stdlib.archives(bundle.page_sources())
    lock = json.loads((source / "pyodide-lock.json").read_bytes())
    micropip = lock["packages"]["micropip"]
    wheel = cached(micropip["file_name"], lambda: _download_micropip(micropip["version"]))
    # Pyodide's own build of the wheel has another hash, and no other package is served.
    lock["packages"] = {"micropip": micropip | {"sha256": sha256(wheel)}}
    files[micropip["file_name"]] = wheel
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return {pyodide_folder() + name: data for name, data in files.items()}


def _compiled_on_arrival(module: bytes) -> bytes:
    """The module is one large function. Browsers compile a function in parentheses at once, on
    another thread, and any other when it is called, by parsing it again on the page's thread.
    """
    function, export, _ = module.rpartition(b"export default _createPyodideModule;")
    if not export:
        raise BuildError("pyodide.asm.mjs no longer ends by exporting _createPyodideModule.")
    return b"export default (" + function + b");"


def _download_micropip(release: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        options = ("--quiet", "--no-deps", "--only-binary=:all:", "--ignore-requires-python")
        run(sys.executable, "-m", "pip", "download", *options, "-d", folder, f"micropip=={release}")
        return next(Path(folder).glob("*.whl")).read_bytes()


def pyscript() -> Files:
    source = NODE_MODULES / "@pyscript/core/dist"
    paths = [path for pattern in PYSCRIPT_FILES for path in source.glob(pattern)]
    return {pyscript_folder() + path.name: path.read_bytes() for path in paths}
