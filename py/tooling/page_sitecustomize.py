"""Shipped as `sitecustomize`, so it is the first code that the page's Python runs.

Browsers can't read xz, which is a quarter smaller than their best format, but Python can.
"""

import _lzma
import gc
import os
import sys
from zipimport import ZipImportError, zipimporter

TYPE_CHECKING = False  # `typing` is not unpacked yet
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec

# assets/js/loader/runtime.js writes these files, and calls `unpack`.
START_UP, LATER = "/lib/start-up", "/lib/later.zip"
_CHUNK = 1 << 16  # small, since whatever memory is touched here makes the snapshot larger


def unpack(stem: str) -> None:
    """Turn STEM.xz into STEM.zip, and put that on the path."""
    decompressor = _lzma.LZMADecompressor()
    with open(f"{stem}.xz", "rb") as packed, open(f"{stem}.zip", "wb") as archive:  # noqa: PTH123
        while chunk := packed.read(_CHUNK):
            archive.write(decompressor.decompress(chunk))
    os.remove(f"{stem}.xz")  # noqa: PTH107
    sys.path.append(f"{stem}.zip")


class _Archive(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """`zipimporter` loads the whole module to answer this, and so loads each one twice."""
        stem = fullname.rpartition(".")[2] + "/__init__" * self.is_package(fullname)
        return f"{self.archive}/{self.prefix}{stem}.py"


class _SplitPackages:
    """Finds a module that is in another archive than its package, or that has arrived later."""

    @staticmethod
    def find_spec(name: str, *_: object, **__: object) -> "ModuleSpec | None":
        folder = name.rpartition(".")[0].replace(".", "/")
        for archive in (f"{START_UP}.zip", LATER):
            try:
                if spec := _Archive(f"{archive}/{folder}").find_spec(name):
                    return spec
            except ZipImportError:
                pass  # it has not arrived
        return None


if __name__ == "sitecustomize":
    gc.disable()  # imports make no garbage. python.js turns it on again
    sys.path_hooks.insert(0, _Archive)
    sys.meta_path.append(_SplitPackages)
