"""Reading, hashing, zipping and writing sets of files."""

import hashlib
import io
import lzma
import os
import zipfile
from collections.abc import Callable
from pathlib import Path

from tooling import CACHE, Files


def read_tree(folder: Path, prefix: str = "") -> Files:
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(files: Files) -> str:
    listing = "".join(f"{path} {sha256(files[path])}\n" for path in sorted(files))
    return sha256(listing.encode())[:12]


def zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same archive, so an unchanged game is not an update."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[path], compression)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A zip inside xz. It is compressed as a whole, since modules have much in common."""
    archive = zipped(files, zipfile.ZIP_STORED)
    # Bytecode has no alignment. Whoever unpacks it needs memory the size of the dictionary.
    options = {"id": lzma.FILTER_LZMA2, "dict_size": 1 << 21, "pb": 0}
    name = f"packed-{sha256(archive)[:12]}"
    return cached(name, lambda: lzma.compress(archive, filters=[options]))


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    path = CACHE / name
    if not path.exists():
        write(path, make())
    return path.read_bytes()


def write(path: Path, data: bytes) -> None:
    """Whoever reads the file meanwhile sees all of the old one or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    draft.write_bytes(data)
    draft.replace(path)


def mirror(files: Files, folder: Path) -> None:
    """Make the folder hold exactly these files, touching only those that differ."""
    for name, data in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != data:
            write(path, data)
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif path.relative_to(folder).as_posix() not in files:
            path.unlink()
