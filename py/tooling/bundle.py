"""Our Python, packed for the page (bytecode in a zip) and for its workers (a wheel)."""

import base64
import hashlib
from importlib.util import find_spec
from modulefinder import ModuleFinder
from pathlib import Path, PurePosixPath

from tooling import ROOT, BuildError, Files, environment
from tooling.bytecode import compiled
from tooling.files import packed, read_tree, zipped

WORKER_MODULE = "spades.app.features.review.job"
LIBRARIES = ("htpy", "markupsafe")
# The commands, and htpy's adapters for web servers.
NOT_FOR_THE_PAGE = (
    "spades/cli/",
    "spades/__main__.py",
    "htpy/django.py",
    "htpy/html2htpy.py",
    "htpy/starlette.py",
)


def page_archive() -> bytes:
    """What the page imports from. Bytecode spares every device from compiling it."""
    data = {path: data for path, data in _page_files().items() if not path.endswith(".py")}
    return packed(data | compiled(page_sources()))


def page_sources() -> Files:
    return {path: data for path, data in _page_files().items() if path.endswith(".py")}


def _page_files() -> Files:
    files = _our_package()
    for library in LIBRARIES:
        files |= _library(library)
    return {path: data for path, data in files.items() if not path.startswith(NOT_FOR_THE_PAGE)}


def worker_wheel() -> tuple[str, bytes]:
    """A wheel of what the worker imports, with its file name."""
    version = environment.project()["project"]["version"]
    files = _imported_by(WORKER_MODULE)
    info = f"spades-{version}.dist-info"
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: spades\nVersion: {version}\n".encode()
    )
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{path},sha256={_record_hash(data)},{len(data)}\n" for path, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"spades-{version}-py3-none-any.whl", zipped(files)


def _imported_by(module: str) -> Files:
    """Our modules, and the data files beside them."""
    finder = ModuleFinder([str(ROOT / "py")])
    finder.import_hook(module)
    stems = {name.replace(".", "/") for name in finder.modules}
    return {
        path: data
        for path, data in _our_package().items()
        if path.removesuffix(".py").removesuffix("/__init__") in stems
        or (not path.endswith(".py") and str(PurePosixPath(path).parent) in stems)
    }


def _record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _our_package() -> Files:
    return read_tree(ROOT / "py/spades", "spades/")


def _library(name: str) -> Files:
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise BuildError(f"The page needs {name}, which is not installed.")
    files = read_tree(Path(spec.origin).parent, f"{name}/")
    return {path: data for path, data in files.items() if path.endswith(".py")}
