"""Makes the kernel's WebAssembly module, and tells whether the committed one is stale."""

import hashlib
import os
from importlib.util import find_spec

from spades.kernel import COMPILED
from tooling import ROOT, BuildError

KERNEL = ROOT / "py/spades/kernel"
MODULE = KERNEL / "kernel.wasm"


def stamp() -> bytes:
    """A hash of all the source that goes into the module, which ends with it."""
    sources = [KERNEL / f"{name}.py" for name in (*COMPILED, "primitives", "layout")]
    sources += [ROOT / "py/training/jit.py", *sorted(ROOT.glob("py/tooling/wasm/*.py"))]
    text = "".join(source.read_text(encoding="utf-8") for source in sources)
    return hashlib.sha256(text.encode()).digest()


def build() -> None:
    if find_spec("numba") is None:
        raise BuildError("Compiling the kernel needs Numba, which has no wheel for this computer.")
    # Numba reads these on import. Its own optimizer would shape the code for this processor.
    os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_LOOP_VECTORIZE="0")
    from tooling.wasm import compiler, sections

    MODULE.write_bytes(sections.stamped(sections.stripped(compiler.object_file()), stamp()))
    print(f"Wrote {MODULE.relative_to(ROOT)}, {MODULE.stat().st_size:,} bytes")
