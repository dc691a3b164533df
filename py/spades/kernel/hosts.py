"""What runs the compiled module: the browser in the page, and wasmtime on CPython.

The module is an object file that was never linked. It imports its memory and its stack pointer,
and its constants lie from address 0.
"""

import atexit
import sys
from functools import cached_property
from typing import Any, Protocol

from spades.engine.errors import SpadesError

PAGE = 1 << 16
STACK_TOP = 4 * PAGE


class Runtime(Protocol):
    @property
    def is_loading(self) -> bool: ...  # its memory can be used meanwhile, but nothing can run
    def run(self, networks: int, search: int, job: int, argument: int) -> int: ...
    def grow(self, pages: int) -> int: ...  # returns how many there were
    def write(self, address: int, data: bytes) -> None: ...
    def read(self, address: int, size: int) -> bytes: ...


class Browser:
    """It loads in the background, since Chrome before 115 compiles only 4 KB any other way."""

    def __init__(self, module: bytes) -> None:
        from asyncio import ensure_future

        from js import Object, Uint8Array, WebAssembly
        from pyodide.ffi import to_js

        def js_object(**entries: object) -> object:
            return to_js(entries, dict_converter=Object.fromEntries)

        self._bytes = Uint8Array
        self._memory = WebAssembly.Memory.new(js_object(initial=STACK_TOP // PAGE))
        pointer = WebAssembly.Global.new(js_object(value="i32", mutable=True), STACK_TOP)
        env = js_object(**{"__linear_memory": self._memory, "__stack_pointer": pointer})
        self._loading = ensure_future(WebAssembly.instantiate(to_js(module), js_object(env=env)))

    @property
    def is_loading(self) -> bool:
        return not self._loading.done()

    @cached_property
    def _run(self) -> Any:
        """Raises the browser's error if it refused the module."""
        return self._loading.result().instance.exports.run

    def run(self, networks: int, search: int, job: int, argument: int) -> int:
        return int(self._run(networks, search, job, argument))

    def grow(self, pages: int) -> int:
        return int(self._memory.grow(pages))

    def write(self, address: int, data: bytes) -> None:
        self._bytes.new(self._memory.buffer, address, len(data)).assign(data)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._bytes.new(self._memory.buffer, address, size).to_bytes())


class Wasmtime:
    is_loading = False

    def __init__(self, module: bytes) -> None:
        try:
            import wasmtime as w
        except ModuleNotFoundError:
            raise SpadesError("Master needs the wasmtime package: pip install wasmtime") from None
        self._store = store = w.Store()
        # Left to the interpreter's last collection, they print errors as it exits.
        atexit.register(store.engine.close)
        atexit.register(store.close)
        self._memory = w.Memory(store, w.MemoryType(w.Limits(STACK_TOP // PAGE, None)))
        pointer = w.Global(store, w.GlobalType(w.ValType.i32(), True), STACK_TOP)
        instance = w.Instance(store, w.Module(store.engine, module), [self._memory, pointer])
        export = instance.exports(store)["run"]
        assert isinstance(export, w.Func)
        self._run = export

    def run(self, networks: int, search: int, job: int, argument: int) -> int:
        return int(self._run(self._store, networks, search, job, argument))

    def grow(self, pages: int) -> int:
        return self._memory.grow(self._store, pages)

    def write(self, address: int, data: bytes) -> None:
        self._memory.write(self._store, data, address)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, address, address + size))


def start(module: bytes) -> Runtime:
    return Browser(module) if sys.platform == "emscripten" else Wasmtime(module)
